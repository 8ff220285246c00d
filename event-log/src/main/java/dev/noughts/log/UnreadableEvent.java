package dev.noughts.log;

/** A stored event is damaged, or was written by a newer release. */
public final class UnreadableEvent extends RuntimeException {
    UnreadableEvent(EventRow row, RuntimeException cause) {
        super("The event at position " + row.position() + " cannot be read: " + cause.getMessage(), cause);
    }
}
