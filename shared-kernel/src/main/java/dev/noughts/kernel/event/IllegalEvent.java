package dev.noughts.kernel.event;

/** An event that is malformed, or that the rules could not have produced where it stands. */
public final class IllegalEvent extends RuntimeException {
    public IllegalEvent(String why) {
        super(why);
    }
}
