package dev.noughts.server.json;

import dev.noughts.kernel.event.EventFormat;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.query.board.Frame;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An event of the API. */
public record EventJson(int version, String type, Instant at, Map<String, @Nullable Object> data) {
    public static EventJson of(int version, GameEvent event) {
        EventFormat.Written written = EventFormat.write(event);
        return new EventJson(version, written.type(), event.at(), written.data());
    }

    public static EventJson of(Frame frame) {
        return of(frame.game().version(), frame.event());
    }
}
