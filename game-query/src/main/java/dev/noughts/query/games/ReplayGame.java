package dev.noughts.query.games;

import dev.noughts.kernel.identity.GameId;
import dev.noughts.query.Query;

/** Every event of a game with the game after it, folded from the log alone. */
public record ReplayGame(GameId id) implements Query<Replay> {
    @Override
    public Class<Replay> answerType() {
        return Replay.class;
    }
}
