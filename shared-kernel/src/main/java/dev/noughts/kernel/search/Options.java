package dev.noughts.kernel.search;

import static dev.noughts.kernel.search.Position.NO_CELL;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** The moves not yet proved to lose, favourite first, for a side that cannot win at once. */
final class Options {
    /** A whim is less than this. */
    static final int WHIMS = 30;

    /** Once so many have been struck out, the next is no more likely to hold. */
    private static final int MANY = 20;

    private final List<Integer> cells = new ArrayList<>();
    private int slowestLoss;
    private int slowestLossPlies;
    private int struck;
    private long hardestRefutation;
    private int survivor = NO_CELL;

    Options(Position position, Threats threats, IntUnaryOperator whim) {
        Candidates moves = new Candidates();
        int block = position.waiter().first(Force.WIN);
        int fork = position.waiter().first(Force.FORK);
        if (block != NO_CELL) {
            slowestLoss = block;
            if (!position.waiter().hasTwoWinningCells()) {
                moves.add(block, 0);
            }
        } else if (fork != NO_CELL) {
            slowestLoss = fork;
            threats.addReplies(moves);
        } else {
            for (int cell = 0; cell < position.cells(); cell++) {
                if (position.isFree(cell)) {
                    moves.add(cell, position.appeal(cell) + whim.applyAsInt(cell));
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

    void strikeFavourite(int losesInPlies, long effort) {
        struck++;
        hardestRefutation = Math.max(hardestRefutation, effort);
        int cell = cells.remove(0);
        if (losesInPlies > slowestLossPlies) {
            slowestLoss = cell;
            slowestLossPlies = losesInPlies;
        }
    }

    /** A move that merely outlasted the budget has shown nothing, unless it was tried as hard as those that fell. */
    void favouriteWithstood(long effort) {
        if (effort > hardestRefutation) {
            survivor = favourite();
        }
    }

    /** The favourite or, when all is or looks lost, the move that holds out longest. */
    Finding finding() {
        if (cells.isEmpty()) {
            return Finding.of(Value.LOSS, slowestLoss);
        }
        if (struck < MANY) {
            return Finding.of(Value.UNKNOWN, favourite());
        }
        return cells.contains(survivor) ? Finding.of(Value.UNKNOWN, survivor) : Finding.hopeless(slowestLoss);
    }
}
