package dev.noughts.query.versus;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.query.bus.Query;
import dev.noughts.query.standing.Tally;

/** How one player has fared against another. */
public record FindVersus(PlayerId player, PlayerId other) implements Query<Tally> {}
