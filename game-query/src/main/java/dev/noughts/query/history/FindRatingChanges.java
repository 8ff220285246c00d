package dev.noughts.query.history;

import dev.noughts.kernel.fairplay.RatingChanges;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.query.bus.Query;
import java.util.List;
import java.util.Map;

/** What these games did to the all-time ratings. One that is missing from the answer was not rated. */
public record FindRatingChanges(List<GameState> games) implements Query<FindRatingChanges.Found> {

    public record Found(Map<GameId, RatingChanges> byGame) {}

    @Override
    public boolean needsEveryEvent() {
        return true;
    }
}
