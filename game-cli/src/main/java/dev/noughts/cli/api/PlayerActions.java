package dev.noughts.cli.api;

import static dev.noughts.cli.json.ApiJson.bind;

import dev.noughts.cli.http.ApiCall;
import dev.noughts.cli.http.Connection;
import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Rule;
import dev.noughts.kernel.game.Status;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.text.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a signed-in player can ask of the server. */
public record PlayerActions(Connection connection, String token) {
    /** The best squares, and what they lead to. */
    public record Hint(List<Integer> best, String value) {}

    private record Listed(List<GameSnapshot> games) {}

    public GameSnapshot start(Map<String, ?> settings) {
        return send(ApiCall.command("/games", settings).as(token), "the game may or may not have been started");
    }

    /** Moves only if the game still stands as it was shown. */
    public GameSnapshot move(GameSnapshot game, int square) {
        Map<String, ?> move = Map.of("square", square, "expectedVersion", game.version());
        return send(call(game.id(), "moves", move), "your move may not have been played");
    }

    public GameSnapshot join(GameId game) {
        return send(call(game, "join", Map.of()), "you may or may not have joined");
    }

    public GameSnapshot resign(GameId game) {
        return send(call(game, "resign", Map.of()), "you may or may not have resigned");
    }

    public GameSnapshot abort(GameSnapshot game) {
        return send(abortCall(game), "the game may not have been called off");
    }

    /** A game that was seen waiting is spared if someone has joined it since. */
    public ApiCall abortCall(GameSnapshot game) {
        return call(game.id(), "abort", game.isFull() ? Map.of() : Map.of("expectedVersion", game.version()));
    }

    /** Between guests the same side opens again; otherwise the server chooses. */
    public GameSnapshot rematch(GameSnapshot game) {
        Map<String, ?> opener = game.isGuestGame() ? Map.of("first", game.first()) : Map.of();
        return send(call(game.id(), "rematch", opener), "the rematch may or may not have been started");
    }

    public Hint analyse(Board board) {
        Map<String, Object> position =
                new HashMap<>(Map.of("size", board.size(), "first", board.first(), "moves", board.moves()));
        // A 1.0.0 server would refuse the field.
        if (board.rules().rule() != Rule.FREE) {
            position.put("rule", Words.of(board.rules().rule()));
        }
        return connection.send(ApiCall.of("POST", "/analysis", position).as(token), Hint.class);
    }

    /** The player's newest games. Asks once: a clock may be running, and lists can fail while games work. */
    public List<GameSnapshot> games(Participant player, Status status) {
        String route = "/games?status=" + Words.of(status) + "&limit=200&player=" + ApiCall.escape(player.id());
        return bind(connection.sendOnce(ApiCall.get(route).as(token)), Listed.class)
                .games();
    }

    private ApiCall call(GameId game, String command, Map<String, ?> body) {
        return ApiCall.command("/games/" + game + "/" + command, body).as(token);
    }

    private GameSnapshot send(ApiCall command, String doubt) {
        return connection.sendCommand(command, GameSnapshot.class, doubt);
    }
}
