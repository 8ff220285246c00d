package dev.noughts.players;

import static dev.noughts.kernel.refusal.RefusalCode.UNAVAILABLE;

import dev.noughts.kernel.refusal.Refusal;
import org.springframework.dao.DataAccessResourceFailureException;

/** Names what holds up the work that a deletion or a ban leaves to do. */
public final class Delays {
    private Delays() {}

    /** A view that is behind or changing hands is an outage, which passes. Any other failure stays as it is. */
    public static RuntimeException named(RuntimeException failure) {
        return failure instanceof Refusal refusal && refusal.code() == UNAVAILABLE
                ? new DataAccessResourceFailureException(failure.getMessage(), failure)
                : failure;
    }
}
