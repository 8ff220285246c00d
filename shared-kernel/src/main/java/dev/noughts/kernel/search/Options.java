package dev.noughts.kernel.search;

import static dev.noughts.kernel.search.Position.NO_CELL;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** The moves not yet proved to lose, favourite first, for a side that cannot win at once. */
final class Options {
    /** A tie-break is less than this. */
    static final int TIE_BREAKS = 16;

    private final List<Integer> cells = new ArrayList<>();
    private int slowestLoss;
    private int slowestLossPlies;

    Options(Position position, Threats threats, IntUnaryOperator tieBreak) {
        Candidates moves = new Candidates();
        int block = threats.winningCell(position.waiter());
        int fork = threats.fork(position.waiter());
        if (block != NO_CELL) {
            slowestLoss = block;
            if (!threats.hasTwoWinningCells(position.waiter())) {
                moves.add(block, 0);
            }
        } else if (fork != NO_CELL) {
            slowestLoss = fork;
            threats.addBlocks(moves);
            threats.addFours(NO_CELL, moves);
        } else {
            for (int cell = 0; cell < position.cells(); cell++) {
                if (position.isFree(cell)) {
                    moves.add(cell, position.appeal(cell) * TIE_BREAKS + tieBreak.applyAsInt(cell));
                }
            }
        }
        for (int index = 0; index < moves.size(); index++) {
            cells.add(moves.cell(index));
        }
    }

    int left() {
        return cells.size();
    }

    List<Integer> first(int most) {
        return cells.subList(0, Math.min(most, cells.size()));
    }

    int favourite() {
        return cells.get(0);
    }

    void prefer(int cell) {
        cells.remove(Integer.valueOf(cell));
        cells.add(0, cell);
    }

    void strikeFavourite(int losesInPlies) {
        int cell = cells.remove(0);
        if (losesInPlies > slowestLossPlies) {
            slowestLoss = cell;
            slowestLossPlies = losesInPlies;
        }
    }

    /** The favourite or, when all is lost, the move that holds out longest. */
    int choice() {
        return cells.isEmpty() ? slowestLoss : favourite();
    }
}
