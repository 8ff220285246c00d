package dev.noughts.query.bus;

/** A question whose answer is an {@code R}. */
public interface Query<R> {
    /** Whether no answer is better than one from a view that is stuck. */
    default boolean needsEveryEvent() {
        return false;
    }
}
