package dev.noughts.query.actions;

import dev.noughts.query.bus.Query;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What operators have done, newest first, from before a place if one is given. */
public record ListActions(@Nullable Place before, int limit) implements Query<ListActions.Page> {
    /** {@code number} tells the actions of one millisecond apart. */
    public record Place(Instant at, long number) {}

    /** {@code next} is null on the last. */
    public record Page(List<AdminAction> actions, @Nullable Place next) {}

    /** A page without a void or a ban would send its reader past it for good. */
    @Override
    public boolean needsEveryEvent() {
        return true;
    }
}
