package dev.noughts.kernel.search;

import static dev.noughts.kernel.search.Position.NO_CELL;

/** Lists the moves worth a look, ranked by their appeal and by how they have fared elsewhere in the same search. */
final class MoveOrder {
    private static final int MOST_MOVES = 16;

    /** A move that appeals this much less than the best is never tried. */
    private static final int SPAN = 5_500;

    /** The most that a cell's record adds to its appeal, or takes from it. */
    private static final int RECORD = 2_200;

    /** A result moves a record by its depth over this, up to a quarter. */
    private static final int MEMORY = 3_200;

    private final Position position;
    private final Threats threats;
    private final Candidates[] lists;
    private final int[] appeals;

    /** By side and cell. */
    private final int[][] records;

    MoveOrder(Position position, Threats threats) {
        this.position = position;
        this.threats = threats;
        lists = Candidates.forEachPly(position);
        appeals = new int[position.cells()];
        records = new int[2][position.cells()];
    }

    /** The answers to a three. */
    Candidates replies() {
        Candidates moves = lists[position.ply()].cleared();
        threats.addBlocks(moves, 0);
        threats.addFours(Force.IDLE_FOUR, NO_CELL, moves);
        return moves;
    }

    Candidates freeChoices() {
        int[] record = records[position.mover().number()];
        int top = Integer.MIN_VALUE;
        position.fillAppeals(appeals);
        for (int cell = 0; cell < appeals.length; cell++) {
            appeals[cell] += record[cell];
            top = Math.max(top, appeals[cell]);
        }
        Candidates moves = lists[position.ply()].cleared();
        for (int cell = 0; cell < appeals.length; cell++) {
            if (appeals[cell] > top - SPAN) {
                moves.offer(cell, appeals[cell], MOST_MOVES);
            }
        }
        return moves;
    }

    /** Notes that the move at this index refuted the position, and that those before it did not. */
    void refuted(Candidates moves, int index, int depth) {
        int[] record = records[position.mover().number()];
        for (int tried = 0; tried <= index; tried++) {
            int cell = moves.cell(tried);
            int result = tried == index ? RECORD : -RECORD;
            record[cell] += (result - record[cell]) * Math.min(depth, MEMORY / 4) / MEMORY;
        }
    }
}
