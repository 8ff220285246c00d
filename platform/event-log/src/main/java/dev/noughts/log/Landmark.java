package dev.noughts.log;

import java.time.Instant;
import java.util.UUID;

/** Enough of an event to tell whether the log still has it, or has another in its place. */
record Landmark(long position, UUID stream, Instant at) {
    static final Landmark START = new Landmark(0, new UUID(0, 0), Instant.EPOCH);

    static Landmark of(LogEntry<?> entry) {
        return new Landmark(entry.position(), entry.stream(), entry.at());
    }

    static Landmark of(EventRow row) {
        return new Landmark(row.position(), row.stream(), row.event().at());
    }
}
