package dev.noughts.query.games;

import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.query.Query;

/** A game, never older than a command that any node has answered. */
public record FindGame(GameId id) implements Query<GameState> {
    @Override
    public Class<GameState> answerType() {
        return GameState.class;
    }
}
