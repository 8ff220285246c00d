package dev.noughts.engine;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds a forced win by consecutive fours by trying them all, in every order. */
final class FoursSolver {
    enum Answer {
        WIN,
        NO_WIN,
        GAVE_UP
    }

    private static final int MOST_POSITIONS = 20_000;

    private final Grid grid;
    private final Mark attacker;
    private final Set<String> seen = new HashSet<>();

    private FoursSolver(Board board) {
        grid = new Grid(board);
        attacker = board.turn();
    }

    /** For the side to move. */
    static Answer solve(Board board) {
        FoursSolver solver = new FoursSolver(board);
        return solver.wins() ? Answer.WIN : solver.seen.size() < MOST_POSITIONS ? Answer.NO_WIN : Answer.GAVE_UP;
    }

    private boolean wins() {
        if (seen.size() >= MOST_POSITIONS || !seen.add(grid.key())) {
            return false;
        }
        if (!grid.winningSquares(attacker).isEmpty()) {
            return true;
        }
        List<Integer> toBlock = grid.winningSquares(attacker.other());
        for (int four : grid.fours(attacker)) {
            if (toBlock.stream().allMatch(square -> square == four) && winsWith(four)) {
                return true;
            }
        }
        return false;
    }

    private boolean winsWith(int four) {
        grid.put(four, attacker);
        List<Integer> threats = grid.winningSquares(attacker);
        grid.put(threats.get(0), attacker.other());
        boolean wins = threats.size() > 1 || wins();
        grid.put(threats.get(0), null);
        grid.put(four, null);
        return wins;
    }
}
