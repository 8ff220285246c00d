package dev.noughts.query.feed;

import dev.noughts.kernel.event.GameEvent;
import dev.noughts.log.LogEntry;
import dev.noughts.query.bus.Query;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The events after a position. With an {@code epoch}, it is refused unless the log is still the one that was read. */
public record ListEvents(
        Streams streams, long after, int limit, @Nullable String epoch) implements Query<ListEvents.Page> {

    /** Whose events are wanted. */
    public enum Streams {
        GAMES,
        ALL;

        boolean include(Object event) {
            return this == ALL || event instanceof GameEvent;
        }
    }

    /** {@code readTo} is past the last event if unwanted ones follow it. */
    public record Page(List<LogEntry<?>> events, String epoch, long readTo) {}
}
