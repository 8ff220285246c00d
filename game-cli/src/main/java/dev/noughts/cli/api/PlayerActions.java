package dev.noughts.cli.api;

import dev.noughts.cli.http.ApiCall;
import dev.noughts.cli.http.Connection;
import dev.noughts.cli.json.Json;
import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.identity.GameId;
import java.util.Map;

/** What a signed-in player can ask of the server. */
public record PlayerActions(Connection connection, String token) {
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
        return send(
                game.id(),
                "rematch",
                game.isGuestGame() ? Map.of("first", game.board().first()) : Map.of());
    }

    public Json analyse(Board board) {
        Map<String, ?> position = Map.of("size", written(board.size()), "first", board.first(), "moves", board.moves());
        return connection.send(ApiCall.of("POST", "/analysis", position).as(token));
    }

    public static Map<String, Integer> written(Size size) {
        return Map.of("rows", size.rows(), "columns", size.columns(), "inARow", size.inARow());
    }

    private GameSnapshot send(GameId game, String command, Map<String, ?> body) {
        return send("/games/" + game + "/" + command, body);
    }

    private GameSnapshot send(String route, Map<String, ?> body) {
        return GameSnapshot.from(connection.send(ApiCall.command(route, body).as(token)));
    }
}
