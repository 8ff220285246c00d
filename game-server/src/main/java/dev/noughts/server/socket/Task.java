package dev.noughts.server.socket;

import dev.noughts.kernel.identity.GameId;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A request that has been read and checked.
 *
 * @param game the game whose earlier requests it waits for, if any
 * @param holdsUp whether all later requests wait for it
 */
record Task(@Nullable GameId game, boolean holdsUp, Supplier<Reply> work) {
    /** The pushes, if there are any, begin after the answer. */
    record Reply(
            int status, @Nullable Object body, @Nullable Pushes pushes) {
        Reply(int status, @Nullable Object body) {
            this(status, body, null);
        }
    }
}
