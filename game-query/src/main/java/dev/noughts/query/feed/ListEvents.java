package dev.noughts.query.feed;

import dev.noughts.kernel.event.GameEvent;
import dev.noughts.log.LogEntry;
import dev.noughts.query.bus.Query;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Games' events after a position. With an {@code epoch}, it is refused unless the log is still the one that was read. */
public record ListEvents(long after, int limit, @Nullable String epoch) implements Query<ListEvents.Page> {
    /** {@code readTo} is past the last event if other aggregates' events follow it. */
    public record Page(List<LogEntry<GameEvent>> events, String epoch, long readTo) {}
}
