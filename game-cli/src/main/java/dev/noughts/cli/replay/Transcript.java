package dev.noughts.cli.replay;

import static dev.noughts.cli.json.ApiJson.bind;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.noughts.cli.api.Lineup;
import dev.noughts.cli.board.Commentary;
import dev.noughts.cli.json.JsonFaults;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.kernel.event.EventFormat;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.event.IllegalEvent;
import dev.noughts.kernel.identity.GameId;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** An answer to {@code GET /games/{id}/events}. */
record Transcript(
        List<JsonNode> events, GameId gameId, @Nullable Lineup players) {
    private static final int LARGEST_FILE = 4 << 20;

    private record WrittenEvent(
            int version, Instant at, String type, @Nullable Map<String, Object> data) {}

    /** Reads a saved answer. A refusal begins with the words given, such as "game.json is not". */
    static Transcript parse(String text, String isNot) {
        String refusal = isNot + " a saved answer to /api/v1/games/ID/events. ";
        if (text.length() > LARGEST_FILE) {
            throw new CliError(refusal + "It is larger than 4 MB, which no game's events are.");
        }
        try {
            return bind(text.getBytes(UTF_8), Transcript.class);
        } catch (JacksonException e) {
            throw new CliError(refusal + JsonFaults.explain(e), e);
        }
    }

    Commentary commentary() {
        return new Commentary(requireNonNullElse(players, new Lineup(null, null)));
    }

    /** Empty if the event's type is unknown. */
    Optional<GameEvent> read(JsonNode json, int expectedVersion) {
        WrittenEvent event;
        try {
            event = bind(json, WrittenEvent.class);
        } catch (JacksonException e) {
            throw new IllegalEvent(JsonFaults.explain(e));
        }
        if (event.version() != expectedVersion) {
            throw new IllegalEvent(
                    "It has version " + event.version() + ", so an event is missing, repeated or out of order.");
        }
        return EventFormat.read(gameId, event.at(), event.type().strip(), requireNonNullElse(event.data(), Map.of()));
    }

    /** Enough of an event to find it in the file. */
    static String summary(JsonNode event) {
        if (!event.hasNonNull("type")) {
            return "";
        }
        String text = event.path("type").asString("") + (event.hasNonNull("data") ? " " + event.path("data") : "");
        return " (" + (text.length() > 70 ? text.substring(0, 67) + "..." : text) + ")";
    }
}
