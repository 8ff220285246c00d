package dev.noughts.cli.replay;

import static dev.noughts.cli.json.ApiJson.MAPPER;
import static dev.noughts.cli.json.ApiJson.bind;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import dev.noughts.cli.json.JsonFaults;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.MoveList;
import dev.noughts.kernel.board.Rule;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.record.Ending;
import dev.noughts.kernel.record.GameRecord;
import dev.noughts.kernel.record.Reading;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.kernel.refusal.RefusalCode;
import dev.noughts.kernel.text.Words;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/**
 * A game as {@code convert --to json} writes it.
 *
 * @param first never written, since X opens; but a saved game of the API has it
 */
@JsonPropertyOrder({"size", "rule", "moves", "winner"})
record JsonLine(
        Size size,
        String rule,
        List<Integer> moves,
        @Nullable Mark winner,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Mark first) {
    // Not at every line, so that games which a tool has indented are read too.
    private static final Pattern BETWEEN_GAMES = Pattern.compile("[\r\n](?=\\{)");

    static String write(GameRecord game) {
        Board board = game.board();
        return MAPPER.writeValueAsString(new JsonLine(
                        board.size(),
                        Words.of(board.rules().rule()),
                        board.moves(),
                        game.ending().winner(),
                        null))
                + "\n";
    }

    static List<String> split(String text, int mostGames) {
        List<String> games = List.of(BETWEEN_GAMES.split(text.strip(), mostGames + 1));
        if (games.size() > mostGames) {
            throw new CliError(String.format(
                    Locale.ROOT, "The file is over the limit of %,d games. Split it into parts.", mostGames));
        }
        return games;
    }

    static Reading read(int number, String text) {
        try {
            return new Reading.Opened(
                    number, bind(text.getBytes(UTF_8), JsonLine.class).game(), List.of(), List.of());
        } catch (JacksonException e) {
            return new Reading.Broken(number, "Game " + number + ": " + JsonFaults.explain(e), List.of());
        } catch (Refusal illegal) {
            return new Reading.Broken(number, "Game " + number + ": " + illegal.detail(), List.of());
        }
    }

    private GameRecord game() {
        Rule known = Words.parse(Rule.class, rule)
                .orElseThrow(() -> RefusalCode.INVALID_REQUEST.because("\"rule\" must be free or exact."));
        Board board = MoveList.play("moves", new Rules(size, known), requireNonNullElse(first, Mark.X), moves);
        return new GameRecord(board, Ending.of(winner, false), null, null);
    }
}
