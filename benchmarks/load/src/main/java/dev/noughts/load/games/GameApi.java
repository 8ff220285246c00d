package dev.noughts.load.games;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.load.wire.Answer;
import dev.noughts.load.wire.Http;
import dev.noughts.load.wire.WrongAnswer;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.SplittableRandom;
import java.util.UUID;

/** Commands to one game at a time, each with a token and an idempotency key of its own. */
public final class GameApi implements Closeable {
    public static final String LINK = "{\"opponent\":{\"type\":\"link\"}}";

    private static final String GAMES = "/api/v1/games";

    private final Http http;
    private final List<String> tokens;
    private final String keyPrefix = "Idempotency-Key: " + UUID.randomUUID() + "-";
    private long keys;

    public GameApi(Players players) throws IOException {
        http = new Http(players.server());
        tokens = players.tokens();
    }

    /** A game's id, and the tokens for its seats. */
    public record Game(String id, String x, String o) {
        String path() {
            return GAMES + "/" + id;
        }
    }

    /** Starts a game as a random player. */
    public Game start(String settings, SplittableRandom random) throws IOException {
        int host = random.nextInt(tokens.size());
        int other = (host + 1 + random.nextInt(tokens.size() - 1)) % tokens.size();
        String id = post(GAMES, tokens.get(host), settings).expect(201).text("id");
        return new Game(id, tokens.get(host), tokens.get(other));
    }

    public Game startAndJoin(String settings, SplittableRandom random) throws IOException {
        Game game = start(settings, random);
        post(game.path() + "/join", game.o(), "{}").expect(200).expect("\"status\":\"playing\"");
        return game;
    }

    public Answer move(Game game, Mark mark, int square) throws IOException {
        return post(game.path() + "/moves", mark == Mark.X ? game.x() : game.o(), square(square))
                .expect(200);
    }

    public Answer moveAndAwaitReply(Game game, int square) throws IOException {
        return post(game.path() + "/moves?wait=30", game.x(), square(square)).expect(200);
    }

    public Answer awaitChange(Game game, long version) throws IOException {
        return http.get(game.path() + "?wait=30&after=" + version).expect(200);
    }

    /** Returns the board, if the answer has its moves and its status. */
    static Board check(Answer answer, Board expected) throws WrongAnswer {
        String status = status(expected);
        if (!answer.numbers("moves").equals(expected.moves())
                || !answer.text("status").equals(status)) {
            throw new WrongAnswer("a game " + status + " after " + expected.moves(), answer.body());
        }
        return expected;
    }

    static String status(Board board) {
        return !board.isOver() ? "playing" : board.winner() == null ? "drawn" : "won";
    }

    static String square(int square) {
        return "{\"square\":" + square + "}";
    }

    private Answer post(String path, String token, String json) throws IOException {
        return http.post(path, Http.bearer(token) + keyPrefix + keys++ + "\r\n", json);
    }

    @Override
    public void close() throws IOException {
        http.close();
    }
}
