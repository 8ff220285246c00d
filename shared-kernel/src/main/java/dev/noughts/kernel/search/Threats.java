package dev.noughts.kernel.search;

import static dev.noughts.kernel.search.Position.NO_CELL;

/** Exact answers about the forcing moves in a position. Every proof rests on these. */
final class Threats {
    private static final int BLOCKS_FIRST = 1 << 20;

    private final Position position;

    /** For a cell seen in this round of {@link #fork}: the winning cell that a mark on it would leave. */
    private final int[] partners;

    private final long[] seenInRound;
    private long round;
    private int forkEnd;
    private int otherForkEnd;

    Threats(Position position) {
        this.position = position;
        partners = new int[position.cells()];
        seenInRound = new long[position.cells()];
    }

    /** A cell that completes a line for this side, or {@code NO_CELL}. */
    int winningCell(Prospects side) {
        LineSet lines = side.oneShort();
        return lines.size() == 0 ? NO_CELL : position.sumOfFreeCells(lines.get(0));
    }

    boolean hasTwoWinningCells(Prospects side) {
        LineSet lines = side.oneShort();
        for (int index = 1; index < lines.size(); index++) {
            if (position.sumOfFreeCells(lines.get(index)) != winningCell(side)) {
                return true;
            }
        }
        return false;
    }

    /** A cell that leaves this side two winning cells, or {@code NO_CELL}. */
    int fork(Prospects side) {
        return fork(side, NO_CELL);
    }

    /**
     * Adds the cells that leave the waiting side, which must have a fork, without one. Any other reply loses, unless it
     * is a four.
     */
    void addBlocks(Candidates replies) {
        int fork = fork(position.waiter());
        int end = forkEnd;
        int otherEnd = otherForkEnd;
        addIfItBlocks(fork, replies);
        addIfItBlocks(end, replies);
        addIfItBlocks(otherEnd, replies);
    }

    /** Adds the mover's fours within reach of {@code focus}, or all of them if that is {@code NO_CELL}. */
    void addFours(int focus, Candidates moves) {
        LineSet lines = position.mover().twoShort();
        for (int index = 0; index < lines.size(); index++) {
            int cell = firstFreeCell(lines.get(index));
            addIfInReach(cell, focus, moves);
            addIfInReach(position.sumOfFreeCells(lines.get(index)) - cell, focus, moves);
        }
    }

    /** Adds the mover's likely threes that are not fours, within reach of {@code focus} if there is one. */
    void addThrees(int focus, Candidates moves) {
        Prospects mover = position.mover();
        for (int cell = 0; cell < position.cells(); cell++) {
            if (mover.mayMakeThree(cell) && position.isFree(cell) && !mover.makesFour(cell)) {
                addIfInReach(cell, focus, moves);
            }
        }
    }

    private void addIfInReach(int cell, int focus, Candidates moves) {
        if ((focus == NO_CELL || position.lines().inReach(cell, focus)) && !moves.contains(cell)) {
            moves.add(cell, position.mover().appeal(cell));
        }
    }

    private void addIfItBlocks(int cell, Candidates replies) {
        if (fork(position.waiter(), cell) == NO_CELL) {
            replies.add(cell, BLOCKS_FIRST + position.appeal(cell));
        }
    }

    private int fork(Prospects side, int blockedCell) {
        LineSet lines = side.twoShort();
        if (lines.size() < 2) {
            return NO_CELL;
        }
        round++;
        for (int index = 0; index < lines.size(); index++) {
            int one = firstFreeCell(lines.get(index));
            int other = position.sumOfFreeCells(lines.get(index)) - one;
            if (one == blockedCell || other == blockedCell) {
                continue;
            }
            if (gainsSecondPartner(one, other)) {
                return one;
            }
            if (gainsSecondPartner(other, one)) {
                return other;
            }
        }
        return NO_CELL;
    }

    private boolean gainsSecondPartner(int cell, int partner) {
        if (seenInRound[cell] == round && partners[cell] != partner) {
            forkEnd = partners[cell];
            otherForkEnd = partner;
            return true;
        }
        seenInRound[cell] = round;
        partners[cell] = partner;
        return false;
    }

    private int firstFreeCell(int line) {
        int step = position.lines().step(line);
        int cell = position.lines().cell(line, 0);
        while (!position.isFree(cell)) {
            cell += step;
        }
        return cell;
    }
}
