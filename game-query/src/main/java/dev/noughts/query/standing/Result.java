package dev.noughts.query.standing;

import dev.noughts.kernel.game.GameState;

/** A finished game, as it counts on one board. */
public record Result(LeaderboardKey board, GameState game, Tally forX) {}
