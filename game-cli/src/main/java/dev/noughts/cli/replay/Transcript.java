package dev.noughts.cli.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.noughts.cli.api.Participant;
import dev.noughts.cli.json.Json;
import dev.noughts.cli.json.JsonText;
import dev.noughts.cli.terminal.Failure;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.event.EventFormat;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.event.IllegalEvent;
import dev.noughts.kernel.identity.GameId;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** An answer to {@code GET /games/{id}/events}. */
record Transcript(GameId game, Map<Mark, Participant> players, List<Json> events) {
    private static final int LARGEST_FILE = 4 << 20;

    static Transcript from(Json answer) {
        List<Json> events = answer.list("events");
        return new Transcript(
                answer.get("gameId").gameId(),
                answer.find("players").map(Participant::seated).orElse(Map.of()),
                events);
    }

    /** Reads a saved answer, or standard input for {@code -}. */
    static Transcript load(String file, InputStream standardInput) {
        try (InputStream in = file.equals("-") ? standardInput : Files.newInputStream(Path.of(file))) {
            byte[] bytes = in.readNBytes(LARGEST_FILE + 1);
            if (bytes.length > LARGEST_FILE) {
                throw new Failure(file + " is larger than 4 MB, which no game's events are.");
            }
            return from(JsonText.read(inUnicode(bytes)));
        } catch (IOException e) {
            throw Failure.cannot("read", file, e);
        } catch (Json.Malformed e) {
            throw new Failure(file + " is not a saved answer to /api/v1/games/ID/events. " + e.getMessage(), e);
        }
    }

    /** Empty if the event's type is unknown. */
    Optional<GameEvent> read(Json event, int expectedVersion) {
        int version = event.get("version").integer();
        if (version != expectedVersion) {
            throw new IllegalEvent("It has version " + version + ", so an event is missing, repeated or out of order.");
        }
        Map<?, ?> data = event.find("data").map(Json::fields).orElse(Map.of());
        return EventFormat.read(game, event.get("at").time(), event.text("type").strip(), data);
    }

    /** Enough of an event to find it in the file. */
    static String summary(Json event) {
        if (!event.has("type")) {
            return "";
        }
        String text = event.get("type").value()
                + event.find("data").map(data -> " " + JsonText.write(data)).orElse("");
        return " (" + (text.length() > 70 ? text.substring(0, 67) + "..." : text) + ")";
    }

    /** Windows editors may save in their own code page. UTF-16 and UTF-32 always hold a zero byte, and are left be. */
    private static byte[] inUnicode(byte[] bytes) {
        String text = new String(bytes, UTF_8);
        boolean unicode = text.indexOf(0) >= 0 || Arrays.equals(text.getBytes(UTF_8), bytes);
        return unicode ? bytes : new String(bytes, Charset.forName("windows-1252")).getBytes(UTF_8);
    }
}
