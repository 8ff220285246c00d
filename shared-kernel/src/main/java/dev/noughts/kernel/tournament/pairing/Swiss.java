package dev.noughts.kernel.tournament.pairing;

import dev.noughts.kernel.tournament.TournamentState;
import java.util.Optional;

/** Pairs the next round of a Swiss. */
public final class Swiss {
    private Swiss() {}

    /** Empty if fewer than two players are left, or if any pairing would repeat a meeting or a bye. */
    public static Optional<RoundPlan> pair(TournamentState state, Matching matching) {
        throw new UnsupportedOperationException();
    }
}
