package dev.noughts.query.board;

import dev.noughts.kernel.identity.GameId;
import dev.noughts.query.bus.Query;

/** Every event of a game with the game after it, folded from the log alone. */
public record ReplayGame(GameId id) implements Query<Replay> {}
