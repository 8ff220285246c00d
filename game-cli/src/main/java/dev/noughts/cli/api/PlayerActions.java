package dev.noughts.cli.api;

import dev.noughts.cli.http.ApiCall;
import dev.noughts.cli.http.Connection;
import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.identity.GameId;
import java.util.List;
import java.util.Map;

/** What a signed-in player can ask of the server. */
public record PlayerActions(Connection connection, String token) {
    /** The best squares, and what they lead to. */
    public record Hint(List<Integer> best, String value) {}

    public GameSnapshot start(Map<String, ?> settings) {
        return send("/games", settings);
    }

    /** Moves only if the game still stands as it was shown. */
    public GameSnapshot move(GameSnapshot game, int square) {
        return send(game.id(), "moves", Map.of("square", square, "expectedVersion", game.version()));
    }

    public GameSnapshot join(GameId game) {
        return send(game, "join", Map.of());
    }

    public GameSnapshot resign(GameId game) {
        return send(game, "resign", Map.of());
    }

    public GameSnapshot abort(GameId game) {
        return send(game, "abort", Map.of());
    }

    /** Between guests the same side opens again; otherwise the sides take turns. */
    public GameSnapshot rematch(GameSnapshot game) {
        return send(game.id(), "rematch", game.isGuestGame() ? Map.of("first", game.first()) : Map.of());
    }

    public Hint analyse(Board board) {
        Map<String, ?> position = Map.of("size", board.size(), "first", board.first(), "moves", board.moves());
        return connection.send(ApiCall.of("POST", "/analysis", position).as(token), Hint.class);
    }

    private GameSnapshot send(GameId game, String command, Map<String, ?> body) {
        return send("/games/" + game + "/" + command, body);
    }

    private GameSnapshot send(String route, Map<String, ?> body) {
        return connection.send(ApiCall.command(route, body).as(token), GameSnapshot.class);
    }
}
