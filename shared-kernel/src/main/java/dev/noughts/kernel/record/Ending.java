package dev.noughts.kernel.record;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import org.jspecify.annotations.Nullable;

/** A recorded game's result. */
public enum Ending {
    X_WINS,
    O_WINS,
    DRAW,
    /** The game is not over, or its record does not say. */
    UNKNOWN;

    /** The winner's if there is one; otherwise a draw if it is known to be one. */
    public static Ending of(@Nullable Mark winner, boolean drawn) {
        if (winner == null) {
            return drawn ? DRAW : UNKNOWN;
        }
        return winner == Mark.X ? X_WINS : O_WINS;
    }

    static Ending shownBy(Board board) {
        return of(board.winner(), board.isOver());
    }

    public @Nullable Mark winner() {
        return this == X_WINS ? Mark.X : this == O_WINS ? Mark.O : null;
    }

    /** The same result, were the sides named the other way round. */
    Ending swapped() {
        return this == X_WINS ? O_WINS : this == O_WINS ? X_WINS : this;
    }
}
