package dev.noughts.kernel.search;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Size;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The working state of one call: a position, a running budget, and whichever search suits them. */
final class Engine {
    private static final int MOST_SQUARES_ALWAYS_SOLVED = 16;

    /** So few free cells take less work to solve than to estimate. */
    private static final int MOST_FREE_CELLS_ALWAYS_SOLVED = 8;

    private final Position position;
    private final Meter meter;
    private final boolean small;
    private @Nullable Deliberation deliberation;

    Engine(Board board, Budget budget) {
        meter = budget.start();
        position = new Position(board);
        small = isSmall(board.size());
    }

    static Engine beforeAMove(Board board, Budget budget) {
        if (board.isOver()) {
            throw new IllegalArgumentException("The game is over after " + board.moves());
        }
        return new Engine(board, budget);
    }

    /** Whether every position of this size is solved, whatever the budget. */
    static boolean isSmall(Size size) {
        return size.squares() <= MOST_SQUARES_ALWAYS_SOLVED;
    }

    Position position() {
        return position;
    }

    Meter meter() {
        return meter;
    }

    @Nullable
    Solution solve() {
        if (small || position.freeCells() <= MOST_FREE_CELLS_ALWAYS_SOLVED) {
            return Solver.solve(position, Budget.UNLIMITED.start());
        }
        return position.freeCells() <= Solver.MOST_FREE_CELLS
                ? meter.withShare(0.7, () -> Solver.solve(position, meter))
                : null;
    }

    Finding deliberate(IntUnaryOperator whim, boolean moveOnly) {
        if (deliberation == null) {
            deliberation = new Deliberation(position, meter);
        }
        return deliberation.find(whim, moveOnly);
    }

    Finding assess() {
        Solution solution = solve();
        if (solution != null) {
            return Finding.of(solution);
        }
        List<Integer> drawing = Blockade.drawingCells(position);
        return drawing.isEmpty() ? deliberate(this::centrality, false) : Finding.of(Value.DRAW, drawing);
    }

    /** Decides between equal moves, and on an empty board between all. */
    private int centrality(int cell) {
        return -position.lines().stepsFromMiddle(cell) * (position.ply() == 0 ? 2_000 : 5);
    }
}
