package dev.noughts.kernel.search;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Rule;
import java.util.SplittableRandom;

/** A board for searching: moves are made and taken back in place, and only the cells they affect are looked at. */
final class Position {
    static final int NO_CELL = -1;

    /** A fixed random number for each cell and side; those of the marks on the board combine into its key. */
    private static final long[] KEYS =
            new SplittableRandom(1).longs(2 * 20 * 20).toArray();

    private final Lines lines;
    private final Rays rays;
    private final Weights weights;
    private final boolean exact;

    /** Two for each ply, the mover's and then the waiter's, made when the ply is first reached. */
    private final Prospects[] prospects;

    private final boolean[] taken;
    private final int[] history;
    private int ply;
    private long key;

    Position(Board board) {
        this(board, Weights.FITTED);
    }

    Position(Board board, Weights weights) {
        this.weights = weights;
        lines = new Lines(board.size());
        rays = new Rays(board.rules(), lines);
        exact = board.rules().rule() == Rule.EXACT;
        taken = new boolean[lines.cells()];
        history = new int[lines.cells()];
        prospects = new Prospects[2 * (lines.cells() + 1)];
        for (int side = 0; side < 2; side++) {
            prospects[side] = new Prospects(side, lines.cells(), weights);
            for (int cell = 0; cell < lines.cells(); cell++) {
                rays.reshape(cell, prospects[side]);
            }
        }
        board.moves().forEach(square -> play(square - 1));
    }

    void play(int cell) {
        rays.toggle(ply & 1, cell);
        carryOver(waiter(), 2 * ply + 2, cell);
        carryOver(mover(), 2 * ply + 3, cell);
        taken[cell] = true;
        key ^= KEYS[2 * cell + (ply & 1)];
        history[ply++] = cell;
    }

    private void carryOver(Prospects before, int index, int cell) {
        if (prospects[index] == null) {
            prospects[index] = new Prospects(before.number(), cells(), weights);
        }
        Prospects after = prospects[index];
        after.copy(before);
        after.setCode(cell, 0);
        rays.reshapeAround(cell, after);
    }

    void undo() {
        int cell = history[--ply];
        key ^= KEYS[2 * cell + (ply & 1)];
        taken[cell] = false;
        rays.toggle(ply & 1, cell);
    }

    /** Forgets what the waiting side can make of the ray that starts here. No proof holds after this. */
    void overlook(int first, int direction) {
        rays.shut(waiter().number(), lines.ray(first, direction));
        for (int cell = first; cell != NO_CELL; cell = lines.along(cell, direction, 1)) {
            waiter().setShape(cell, direction, Shape.NONE.rank());
        }
    }

    /** The side to move, in this position only. */
    Prospects mover() {
        return prospects[2 * ply];
    }

    /** The side that has just moved, in this position only. */
    Prospects waiter() {
        return prospects[2 * ply + 1];
    }

    Lines lines() {
        return lines;
    }

    Rays rays() {
        return rays;
    }

    boolean isExact() {
        return exact;
    }

    int cells() {
        return taken.length;
    }

    boolean isFree(int cell) {
        return !taken[cell];
    }

    boolean holds(Prospects side, int cell) {
        return rays.holds(side.number(), cell);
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

    /** The cell taken so many plies ago, or the first if the game is shorter, or a middle one before that. */
    int played(int pliesAgo) {
        return ply == 0 ? lines.middle() : history[Math.max(0, ply - pliesAgo)];
    }

    /** A guess at how the side to move stands. */
    int score() {
        return weights.score(mover().sums(), waiter().sums());
    }

    /** A guess at how good a free cell is for the side to move, in attack and defence together. */
    int appeal(int cell) {
        return appeal(cell, mover(), waiter(), played(1), played(2));
    }

    /** The same for every cell at once. A taken one comes far below any other. */
    void fillAppeals(int[] appeals) {
        Prospects mover = mover();
        Prospects waiter = waiter();
        int last = played(1);
        int own = played(2);
        for (int cell = 0; cell < appeals.length; cell++) {
            appeals[cell] = appeal(cell, mover, waiter, last, own);
        }
        for (int index = 0; index < ply; index++) {
            appeals[history[index]] = Integer.MIN_VALUE / 2;
        }
    }

    private int appeal(int cell, Prospects mover, Prospects waiter, int last, int own) {
        return weights.attack(mover.cross(cell))
                + weights.defence(waiter.cross(cell))
                + weights.nearLastMove(lines.nearness(cell, last))
                + weights.nearOwnMove(lines.nearness(cell, own))
                + lines.crossings(cell);
    }
}
