package dev.noughts.kernel.tournament.event;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.event.GameDrawn;
import dev.noughts.kernel.event.GameEnded;
import dev.noughts.kernel.event.GameWon;
import dev.noughts.kernel.text.Words;

/** How one game of a tournament came out. */
public enum Score {
    X,
    O,
    TIE,
    /** It scores nothing, and is no loss. */
    ABORTED,
    /** Both had left before its turn came. */
    BOTH_LOST;

    public static Score of(GameEnded end) {
        if (end instanceof GameWon won) {
            return won.winner() == Mark.X ? X : O;
        }
        return end instanceof GameDrawn ? TIE : ABORTED;
    }

    /** As it is stored and shown. A mark keeps its capital. */
    public String word() {
        return this == X || this == O ? name() : Words.of(this);
    }
}
