package dev.noughts.query.board;

import dev.noughts.kernel.game.GameState;

/** A game in the board view, and the position at which it starts in the log. */
public record GameRow(long position, GameState game) {}
