package dev.noughts.query.leaderboard;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.query.bus.Query;
import dev.noughts.query.standing.Tally;
import org.jspecify.annotations.Nullable;

/** A player's all-time tally, and their rank if they are listed. */
public record FindRecord(PlayerId player) implements Query<FindRecord.PlayerRecord> {
    public record PlayerRecord(Tally tally, @Nullable Long rank) {}
}
