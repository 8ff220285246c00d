package dev.noughts.query.bus;

import java.util.Set;

/** A question whose answer is an {@code R}. */
public interface Query<R> {
    /** Whether no answer is better than one from a view that is stuck. */
    default boolean needsEveryEvent() {
        return false;
    }

    /** The views whose tables its handler reads besides its own. They are waited for too. */
    default Set<String> otherViews() {
        return Set.of();
    }
}
