package dev.noughts.query.tournament;

import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.kernel.tournament.Placing;
import dev.noughts.kernel.tournament.TournamentState;
import dev.noughts.query.bus.Query;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** A tournament with what its own log does not say: which of its games were voided, and so its table. */
public record FindResults(TournamentId id) implements Query<FindResults.Results> {
    public record Results(TournamentState state, Set<GameId> voided, Supplier<List<Placing>> placings) {}
}
