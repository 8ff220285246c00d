package dev.noughts.kernel.search;

import dev.noughts.kernel.board.Board;
import java.util.SplittableRandom;

/** A board for searching: moves are made and taken back in place, and only the lines they touch are looked at. */
final class Position {
    static final int NO_CELL = -1;

    /** A fixed random number for each cell and side; those of the marks on the board combine into its key. */
    private static final long[] KEYS =
            new SplittableRandom(1).longs(2 * 20 * 20).toArray();

    private final Lines lines;
    private final Prospects[] prospects;
    private final byte[][] marks;
    private final int[] freeCellSums;
    private final boolean[] taken;
    private final int[] history;
    private int ply;
    private long key;

    Position(Board board) {
        lines = new Lines(board.size());
        prospects = new Prospects[] {new Prospects(lines), new Prospects(lines)};
        marks = new byte[2][lines.numbers()];
        freeCellSums = new int[lines.numbers()];
        taken = new boolean[lines.cells()];
        history = new int[lines.cells()];
        for (int cell = 0; cell < lines.cells(); cell++) {
            for (int line : lines.through(cell)) {
                freeCellSums[line] += cell;
            }
        }
        board.moves().forEach(square -> play(square - 1));
    }

    void play(int cell) {
        Prospects mover = mover();
        Prospects waiter = waiter();
        byte[] own = marks[ply & 1];
        byte[] other = marks[~ply & 1];
        for (int line : lines.through(cell)) {
            int held = own[line]++;
            freeCellSums[line] -= cell;
            if (other[line] == 0) {
                mover.change(line, held, held + 1);
            }
            if (held == 0) {
                waiter.change(line, other[line], waiter.blocked());
            }
        }
        taken[cell] = true;
        key ^= KEYS[2 * cell + (ply & 1)];
        history[ply++] = cell;
    }

    void undo() {
        int cell = history[--ply];
        key ^= KEYS[2 * cell + (ply & 1)];
        taken[cell] = false;
        Prospects mover = mover();
        Prospects waiter = waiter();
        byte[] own = marks[ply & 1];
        byte[] other = marks[~ply & 1];
        for (int line : lines.through(cell)) {
            int held = --own[line];
            freeCellSums[line] += cell;
            if (other[line] == 0) {
                mover.change(line, held + 1, held);
            }
            if (held == 0) {
                waiter.change(line, waiter.blocked(), other[line]);
            }
        }
    }

    /** The side to move. */
    Prospects mover() {
        return prospects[ply & 1];
    }

    /** The side that has just moved. */
    Prospects waiter() {
        return prospects[~ply & 1];
    }

    Lines lines() {
        return lines;
    }

    int cells() {
        return taken.length;
    }

    boolean isFree(int cell) {
        return !taken[cell];
    }

    /** The number of marks on the board. */
    int ply() {
        return ply;
    }

    int freeCells() {
        return cells() - ply;
    }

    long key() {
        return key;
    }

    /** With one cell free this is that cell; with two, it gives either from the other. */
    int sumOfFreeCells(int line) {
        return freeCellSums[line];
    }

    /** The marks that a side still needs in a line, or 0 if the other side has entered it. */
    int lacking(Prospects side, int line) {
        int index = side == prospects[0] ? 0 : 1;
        return marks[1 - index][line] == 0 ? lines.length() - marks[index][line] : 0;
    }

    /** A guess at how good the cell is for the side to move, in attack and defence together. */
    int appeal(int cell) {
        return 5 * mover().appeal(cell) + 4 * waiter().appeal(cell) + lines.through(cell).length;
    }
}
