package dev.noughts.command.game;

import dev.noughts.kernel.game.GameState;

/** The game after a successful command, and whether that command brought it into being. */
public record Outcome(GameState game, boolean isNew) {
    public static Outcome created(GameState game) {
        return new Outcome(game, true);
    }

    public static Outcome of(GameState game) {
        return new Outcome(game, false);
    }
}
