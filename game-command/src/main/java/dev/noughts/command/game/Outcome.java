package dev.noughts.command.game;

import dev.noughts.kernel.game.GameState;

/** The game after a successful command, and what that command did to it. */
public record Outcome(GameState game, Effect effect) {

    public enum Effect {
        CREATED,
        CHANGED,
        NONE
    }
}
