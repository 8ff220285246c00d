package dev.noughts.log;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** An undecoded {@link LogEntry}. */
public record EventRow(
        long position,
        UUID stream,
        int version,
        EncodedEvent event,
        @Nullable String command) {

    /** @deprecated Give the command. */
    @Deprecated
    public EventRow(long position, UUID stream, int version, EncodedEvent event) {
        this(position, stream, version, event, null);
    }
}
