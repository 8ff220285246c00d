package dev.noughts.log;

import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** One command's events on their way to the database, encoded before they queue so that a bad one harms no other. */
record Append<E>(
        UUID stream,
        int version,
        List<E> events,
        List<EncodedEvent> encoded,
        @Nullable RequestKey key,
        CompletableFuture<Outcome> outcome) {

    /** In the order of the numbers that {@code append_events} answers with. */
    enum Outcome {
        STORED,
        STREAM_MOVED,
        KEY_USED
    }

    Append(UUID stream, int version, List<E> events, List<EncodedEvent> encoded, @Nullable RequestKey key) {
        this(stream, version, events, encoded, key, new CompletableFuture<>());
    }

    LogEntry<E> entry(int index, long position) {
        return new LogEntry<>(
                position, stream, version + index + 1, encoded.get(index).at(), events.get(index));
    }
}
