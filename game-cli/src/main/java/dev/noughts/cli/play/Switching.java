package dev.noughts.cli.play;

import dev.noughts.cli.api.GameSnapshot;

/** The user leaves the game at hand as it is, for one that was arranged for them. */
final class Switching extends RuntimeException {
    private final transient GameSnapshot game;

    Switching(GameSnapshot game) {
        super(null, null, false, false);
        this.game = game;
    }

    GameSnapshot game() {
        return game;
    }
}
