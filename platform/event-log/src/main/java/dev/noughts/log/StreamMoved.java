package dev.noughts.log;

import java.util.UUID;
import org.axonframework.modelling.command.ConcurrencyException;

/** Someone else appended to the stream first. Nothing was stored: read it again and decide anew. */
public final class StreamMoved extends ConcurrencyException {
    private final int version;

    StreamMoved(UUID stream, int version) {
        super("Stream " + stream + " is no longer at version " + version);
        this.version = version;
    }

    /** Whether the append would have begun the stream. */
    public boolean wasToBeNew() {
        return version == 0;
    }
}
