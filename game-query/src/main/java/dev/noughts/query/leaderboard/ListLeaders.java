package dev.noughts.query.leaderboard;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.query.Query;
import dev.noughts.query.standing.Leaderboard;
import dev.noughts.query.standing.Standing;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A page of a leaderboard: from the top, after a place, or with a player in its middle. */
public record ListLeaders(
        Leaderboard board, @Nullable Place after, @Nullable PlayerId around, int limit)
        implements Query<ListLeaders.Page> {

    /** Where a page ended. Players break ties between scores, so paging visits each once. */
    public record Place(long score, PlayerId player) {}

    public record Entry(long rank, Standing standing) {}

    public record Page(List<Entry> entries, @Nullable Place next) {}

    @Override
    public Class<Page> answerType() {
        return Page.class;
    }
}
