package dev.noughts.query.history;

import dev.noughts.kernel.fairplay.RatingChanges;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.query.bus.Query;
import java.util.List;
import java.util.Map;

/** What those of these games that are rated did to the all-time ratings. */
public record FindRatingChanges(List<GameState> games) implements Query<FindRatingChanges.Found> {

    public record Found(Map<GameId, RatingChanges> byGame) {}

    @Override
    public boolean needsEveryEvent() {
        return true;
    }
}
