package dev.noughts.kernel.tournament;

import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.tournament.event.Score;
import org.jspecify.annotations.Nullable;

/**
 * One game of a round, whether or not it gets played.
 *
 * @param leg 1, or 2 for a pairing's second game
 * @param scheduled whether a game with this id exists, or is about to
 */
public record Fixture(
        GameId game,
        int board,
        int leg,
        PlayerId x,
        PlayerId o,
        boolean scheduled,
        @Nullable Score result,
        boolean forfeit) {

    public boolean isScored() {
        return result != null;
    }

    Fixture schedule() {
        return new Fixture(game, board, leg, x, o, true, null, false);
    }

    Fixture score(Score score, boolean byForfeit) {
        return new Fixture(game, board, leg, x, o, scheduled, score, byForfeit);
    }
}
