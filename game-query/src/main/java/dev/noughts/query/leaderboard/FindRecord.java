package dev.noughts.query.leaderboard;

import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.query.Query;
import dev.noughts.query.rating.Rating;
import dev.noughts.query.standing.Tally;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A player's all-time tally and rank, and their rating on each board size. */
public record FindRecord(PlayerId player) implements Query<FindRecord.PlayerRecord> {
    public record PlayerRecord(Tally tally, @Nullable Long rank, List<SizeRating> ratings) {}

    public record SizeRating(Size size, Rating rating) {}

    @Override
    public Class<PlayerRecord> answerType() {
        return PlayerRecord.class;
    }
}
