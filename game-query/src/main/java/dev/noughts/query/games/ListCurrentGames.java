package dev.noughts.query.games;

import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.query.Query;
import java.util.List;

/** A player's unfinished games and invitations, and those that ended after a position in the log; oldest first. */
public record ListCurrentGames(PlayerId player, long endedAfter) implements Query<ListCurrentGames.Current> {
    public record Current(List<GameState> games) {}

    @Override
    public Class<Current> answerType() {
        return Current.class;
    }
}
