package dev.noughts.query.board;

import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.event.IllegalEvent;
import dev.noughts.kernel.game.GameState;
import org.jspecify.annotations.Nullable;

/** A game in the board view, and the position at which it starts in the log. */
public record GameRow(long position, GameState game) {
    static GameRow evolve(@Nullable GameRow before, GameEvent event, int version, long position) {
        try {
            GameState game = GameState.evolve(before == null ? null : before.game, event);
            if (game.version() != version) {
                throw new IllegalEvent("The event before it is missing.");
            }
            return new GameRow(before == null ? position : before.position, game);
        } catch (IllegalEvent illegal) {
            throw new IllegalEvent("The event at position " + position + " is illegal. " + illegal.getMessage());
        }
    }

    static int versionOf(@Nullable GameRow row) {
        return row == null ? 0 : row.game.version();
    }
}
