package dev.noughts.log;

import java.util.UUID;
import org.axonframework.modelling.command.ConcurrencyException;

/** Someone else appended to the stream first. Nothing was stored: read it again and decide anew. */
public final class StreamMoved extends ConcurrencyException {
    StreamMoved(UUID stream, int version) {
        super("Stream " + stream + " is no longer at version " + version);
    }
}
