package dev.noughts.query.tournament;

import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.kernel.tournament.TournamentState;
import dev.noughts.query.bus.Query;

/** A tournament, never older than a command that any node has answered. It is refused unless it has reached {@code seen}. */
public record FindTournament(TournamentId id, int seen) implements Query<TournamentState> {
    public FindTournament(TournamentId id) {
        this(id, 0);
    }
}
