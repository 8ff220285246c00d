package dev.noughts.kernel.tournament;

import dev.noughts.kernel.identity.GameId;
import java.util.List;
import java.util.Set;

/** Counts a tournament's table. */
public final class Placings {
    private Placings() {}

    /** Every entrant, best first. Equals share a rank, and stand in the order of entry. */
    public static List<Placing> of(TournamentState state, Set<GameId> voided) {
        throw new UnsupportedOperationException();
    }
}
