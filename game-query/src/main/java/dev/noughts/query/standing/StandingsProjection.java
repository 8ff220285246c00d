package dev.noughts.query.standing;

import dev.noughts.log.view.Projection;
import dev.noughts.log.view.View;
import dev.noughts.log.view.ViewTables;

/** A projection whose results become ranked lines, from which deleted players are left out. */
public abstract class StandingsProjection extends Projection<Result> {
    private final RetiredPlayers retired;

    protected StandingsProjection(RetiredPlayers retired) {
        super(View.FIRST, "view_standing", "view_score");
        this.retired = retired;
    }

    @Override
    public final void beforeSwap(ViewTables next) {
        retired.applyTo(next);
        ScoreBands.discard(next.jdbc());
    }

    /** Nobody can read a deleted host's board, whose lines are unlisted a few at a time. */
    @Override
    public final String mayDiffer() {
        return "board in (select 'host:' || player from retired_player)";
    }
}
