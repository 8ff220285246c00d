package dev.noughts.engine;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.search.Analysis;
import dev.noughts.kernel.search.Budget;

/** Checks that a move wins by trying every reply. It takes the engine's word only for what to play next. */
final class Referee {
    private static final int MOST_HINTS = 300;

    private final Budget budget;
    private int hints;

    private Referee(Budget budget) {
        this.budget = budget;
    }

    static boolean confirms(Board board, int square, Budget budget) {
        return new Referee(budget).beatsEveryReply(board.claim(square));
    }

    private boolean beatsEveryReply(Board board) {
        if (board.isOver()) {
            return board.winner() != null;
        }
        return board.freeSquares().stream().map(board::claim).allMatch(reply -> !reply.isOver() && wins(reply));
    }

    private boolean wins(Board board) {
        return FoursSolver.solve(board) == FoursSolver.Answer.WIN
                || (hints++ < MOST_HINTS
                        && beatsEveryReply(board.claim(
                                Analysis.ofPosition(board, budget).best().get(0))));
    }
}
