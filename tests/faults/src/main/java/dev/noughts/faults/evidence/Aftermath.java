package dev.noughts.faults.evidence;

import java.util.List;
import tools.jackson.databind.JsonNode;

/** What a game shows beyond its own events. {@code ratingChanges} holds X's and O's, or nothing. */
public record Aftermath(boolean voided, List<Integer> ratingChanges) {
    public static Aftermath of(JsonNode game) {
        return new Aftermath(game.required("voided").asBoolean(), sides(game.required("ratingChanges")));
    }

    public static List<Integer> sides(JsonNode changes) {
        return changes.isNull()
                ? List.of()
                : List.of(changes.required("X").asInt(), changes.required("O").asInt());
    }
}
