package dev.noughts.query.leaderboard;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.query.Query;
import dev.noughts.query.standing.Tally;

/** How one player has fared against another. */
public record FindVersus(PlayerId player, PlayerId other) implements Query<Tally> {
    @Override
    public Class<Tally> answerType() {
        return Tally.class;
    }
}
