package dev.noughts.kernel.search;

import dev.noughts.kernel.board.Board;

/** Judges positions and games. Boards of up to 16 squares are solved whatever the budget. */
public final class Analysis {
    private Analysis() {}

    /** The game must not be over. */
    public static Verdict ofPosition(Board board, Budget budget) {
        Finding finding = Engine.beforeAMove(board, budget).assess();
        return new Verdict(board.turn(), finding.exact(), finding.value(), finding.squares());
    }

    /** Reviews every move that led to this position, which need not be final, on one budget for them all. */
    public static GameReview ofGame(Board end, Budget budget) {
        return new Retrospect(end, budget).review();
    }
}
