package dev.noughts.log;

/** A stored event is damaged, or was written by a newer release. */
public final class UnreadableEvent extends RuntimeException {
    private final long position;

    UnreadableEvent(EventRow row, RuntimeException cause) {
        super("The event at position " + row.position() + " cannot be read: " + cause.getMessage(), cause);
        this.position = row.position();
    }

    public long position() {
        return position;
    }
}
