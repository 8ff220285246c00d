package dev.noughts.query.tournament;

import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.query.bus.Query;

/** How far a tournament had come at a version that it has reached. */
public record FindSummary(TournamentId id, int version) implements Query<Summary> {}
