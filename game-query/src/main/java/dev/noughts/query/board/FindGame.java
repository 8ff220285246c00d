package dev.noughts.query.board;

import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.query.bus.Query;

/** A game, never older than a command that any node has answered. */
public record FindGame(GameId id) implements Query<GameState> {}
