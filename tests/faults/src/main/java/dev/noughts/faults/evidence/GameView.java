package dev.noughts.faults.evidence;

import java.util.List;
import tools.jackson.databind.JsonNode;

/** A game at one version. Players are ids, {@code turn} and {@code winner} are marks, and each is empty for none. */
public record GameView(
        String id,
        int version,
        String status,
        int squares,
        String x,
        String o,
        String turn,
        List<Integer> moves,
        String winner) {

    public static GameView of(JsonNode game) {
        return new GameView(
                game.required("id").asString(),
                game.required("version").asInt(),
                game.required("status").asString(),
                game.at("/size/rows").asInt() * game.at("/size/columns").asInt(),
                text(game.at("/players/X/id")),
                text(game.at("/players/O/id")),
                text(game.path("turn")),
                game.required("moves").valueStream().map(JsonNode::asInt).toList(),
                text(game.at("/result/winner")));
    }

    public static boolean isComputer(String player) {
        return player.startsWith("computer-");
    }

    /** A bot's id is a UUID of version 8. */
    public static boolean isBot(String player) {
        return player.startsWith("-8", 13);
    }

    public boolean seats(String player) {
        return x.equals(player) || o.equals(player);
    }

    public String player(String mark) {
        return mark.equals("X") ? x : o;
    }

    public boolean isPlaying() {
        return status.equals("playing");
    }

    public boolean hasResult() {
        return status.equals("won") || status.equals("drawn");
    }

    public boolean waitsForComputer() {
        return !turn.isEmpty() && isComputer(player(turn));
    }

    private static String text(JsonNode value) {
        return value.isString() ? value.asString().intern() : "";
    }
}
