package dev.noughts.log;

import java.time.Instant;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An event and its place in the log. Positions and versions both start at 1.
 *
 * @param command the name of the command that caused it, if that was recorded
 */
public record LogEntry<E>(
        long position,
        UUID stream,
        int version,
        Instant at,
        E event,
        @Nullable String command) {
    /** The name under which the command travels in the metadata of Axon's messages. */
    public static final String COMMAND = "command";

    /** @deprecated Give the command. */
    @Deprecated
    public LogEntry(long position, UUID stream, int version, Instant at, E event) {
        this(position, stream, version, at, event, null);
    }

    /** This entry, or nothing if it is another type of aggregate's. */
    public <T> Stream<LogEntry<T>> as(Class<T> events) {
        return events.isInstance(event)
                ? Stream.of(new LogEntry<>(position, stream, version, at, events.cast(event), command))
                : Stream.empty();
    }
}
