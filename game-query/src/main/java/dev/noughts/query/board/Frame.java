package dev.noughts.query.board;

import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.game.GameState;

/** An event, its position in the log, and the game just after it. */
public record Frame(long position, GameEvent event, GameState game) {}
