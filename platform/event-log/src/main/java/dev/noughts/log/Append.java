package dev.noughts.log;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** One command's events on their way to the database, encoded before they queue so that a bad one harms no other. */
record Append<E>(
        Era era,
        UUID stream,
        int version,
        List<E> events,
        List<EncodedEvent> encoded,
        @Nullable RequestKey key,
        @Nullable String command,
        CompletableFuture<Outcome> outcome) {

    /** The first three are in the order of the numbers that {@code append_batch} answers with. */
    enum Outcome {
        STORED,
        STREAM_MOVED,
        KEY_USED,
        ERA_ENDED
    }

    LogEntry<E> entry(int index, long position) {
        Instant at = encoded.get(index).at().truncatedTo(ChronoUnit.MILLIS);
        return new LogEntry<>(position, stream, version + index + 1, at, events.get(index), command);
    }
}
