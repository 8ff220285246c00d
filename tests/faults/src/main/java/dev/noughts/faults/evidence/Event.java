package dev.noughts.faults.evidence;

import java.time.Instant;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** One event, from the log's table or from a stream. For a void, a ban or a season, {@code game} is its stream's id. */
public record Event(String game, int version, String type, Instant at, JsonNode data) {
    private static final Set<String> OUTSIDE_GAMES =
            Set.of("SeasonStarted", "GameVoided", "PlayerBanned", "BanCarriedOut", "BanLifted");

    /** As the API spells it. */
    public static Event of(String game, JsonNode json) {
        return new Event(
                game,
                json.required("version").asInt(),
                json.required("type").asString(),
                Instant.parse(json.required("at").asString()),
                json.required("data"));
    }

    /** A field of its data; empty if absent or null. */
    public String text(String field) {
        return data.hasNonNull(field) ? data.get(field).asString() : "";
    }

    public boolean isOfAGame() {
        return !OUTSIDE_GAMES.contains(type);
    }

    public boolean endsTheGame() {
        return Set.of("GameWon", "GameDrawn", "GameAborted").contains(type);
    }
}
