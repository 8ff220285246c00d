package dev.noughts.server.records;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.ibm.icu.text.CharsetDetector;
import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.MoveList;
import dev.noughts.kernel.board.Rule;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.record.Ending;
import dev.noughts.kernel.record.GameRecord;
import dev.noughts.kernel.record.Givens;
import dev.noughts.kernel.record.RecordFile;
import dev.noughts.kernel.record.RecordFormat;
import dev.noughts.players.Player;
import dev.noughts.query.board.FindGame;
import dev.noughts.query.bus.Queries;
import dev.noughts.server.json.GameJson;
import dev.noughts.server.json.Presenter;
import dev.noughts.server.request.Body;
import dev.noughts.server.request.BodyReader;
import dev.noughts.server.request.Parameters;
import dev.noughts.server.request.Values;
import dev.noughts.server.web.Api;
import dev.noughts.server.web.QueryRoute;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** Reads and writes game records. Nothing that is sent here is stored. */
@RestController
@RequestMapping(Api.ROOT)
record RecordController(Queries queries, Presenter presenter) {
    // Bounds the answer, which for short games is a hundred times the size of the file.
    private static final int MOST_GAMES = 5000;

    record Readings(List<ReadingJson> games) {}

    @GetMapping("/games/{id}/record")
    void stored(@PathVariable String id, Parameters parameters, HttpServletResponse response) throws IOException {
        GameState game = queries.ask(new FindGame(Values.gameId(id)));
        GameJson.Players players = presenter.game(game).players();
        Ending ending = Ending.of(game.winner(), game.hasResult());
        GameRecord written = new GameRecord(game.board(), ending, name(players.x()), name(players.o()));
        send(written, "noughts-" + game.id(), parameters, response);
    }

    @QueryRoute
    @PostMapping("/records")
    Readings read(Parameters parameters) {
        Givens givens = new Givens(
                parameters.text("size").map(Size::parse).orElse(null),
                parameters.word("rule", Rule.class).orElse(null),
                "");
        String text = new CharsetDetector().getString(BodyReader.bytes(parameters.request()), null);
        if (text == null) {
            throw INVALID_REQUEST.because("This is not text. Send the record's file as it was saved.");
        }
        return new Readings(RecordFile.of(text, MOST_GAMES)
                .readAll(givens)
                .map(ReadingJson::of)
                .toList());
    }

    @QueryRoute
    @PostMapping("/records/convert")
    void convert(Body body, Parameters parameters, HttpServletResponse response) throws IOException {
        body.allow("size", "rule", "first", "moves", "winner", "drawn", "players");
        Board board = MoveList.play(
                "moves", body.rules(), body.word("first", Mark.class).orElse(Mark.X), body.numbers("moves"));
        Body players = body.object("players", "{\"X\": \"Ada\", \"O\": \"Bo\"}")
                .orElseGet(Body::empty)
                .allow("X", "O");
        GameRecord game = new GameRecord(
                board,
                Ending.of(body.word("winner", Mark.class).orElse(null), body.flag("drawn")),
                players.text("X").orElse(null),
                players.text("O").orElse(null));
        send(game, "noughts", parameters, response);
    }

    private static @Nullable String name(@Nullable Player player) {
        return player == null ? null : player.name();
    }

    private static void send(GameRecord game, String title, Parameters parameters, HttpServletResponse response)
            throws IOException {
        RecordFormat format = parameters.word("format", RecordFormat.class).orElse(RecordFormat.SGF);
        // Written first, or a browser would save a refusal in the file's place.
        byte[] text = format.write(game).getBytes(UTF_8);
        response.setContentType("text/plain;charset=utf-8");
        response.setHeader(
                HttpHeaders.CONTENT_DISPOSITION,
                ContentDisposition.attachment()
                        .filename(title + "." + format.extension())
                        .build()
                        .toString());
        response.getOutputStream().write(text);
    }
}
