package dev.noughts.kernel.search;

import static dev.noughts.kernel.search.Position.NO_CELL;

/** What one side can make of each cell in one position, and the sums of that. A taken cell has no shapes. */
final class Prospects {
    private static final byte[] FORCES = new byte[Cross.ALL.size()];

    static {
        for (int cross = 0; cross < FORCES.length; cross++) {
            FORCES[cross] = (byte) Cross.ALL.get(cross).force().rank();
        }
    }

    private static final int COUNT_BITS = 12;

    private final int side;
    private final Weights weights;
    private final char[] codes;
    private final long[] sums = new long[Weights.WORDS];

    /** One bit for each cell that is not quiet. */
    private final long[] forcing;

    /** How many cells have each force. */
    private long counts;

    Prospects(int side, int cells, Weights weights) {
        this.side = side;
        this.weights = weights;
        codes = new char[cells];
        forcing = new long[cells / Long.SIZE + 1];
        counts = cells;
    }

    /** Copying is cheaper than working out how to take a move back. */
    void copy(Prospects other) {
        System.arraycopy(other.codes, 0, codes, 0, codes.length);
        System.arraycopy(other.sums, 0, sums, 0, Weights.WORDS);
        System.arraycopy(other.forcing, 0, forcing, 0, forcing.length);
        counts = other.counts;
    }

    void setShape(int cell, int direction, int shape) {
        int shift = direction * Cross.SHAPE_BITS;
        int code = (codes[cell] & ~(Cross.SHAPE_MASK << shift)) | shape << shift;
        if (code != codes[cell]) {
            setCode(cell, code);
        }
    }

    void setCode(int cell, int code) {
        int before = cross(cell);
        int after = Cross.number(code);
        codes[cell] = (char) code;
        for (int index = 0; index < Weights.WORDS; index++) {
            sums[index] += weights.word(after, index) - weights.word(before, index);
        }
        if (FORCES[before] != FORCES[after]) {
            counts += (1L << (FORCES[after] * COUNT_BITS)) - (1L << (FORCES[before] * COUNT_BITS));
            long others = forcing[cell / Long.SIZE] & ~(1L << cell);
            forcing[cell / Long.SIZE] = FORCES[after] == 0 ? others : others | 1L << cell;
        }
    }

    /** 0 for the side that opened, 1 for the other. */
    int number() {
        return side;
    }

    long[] sums() {
        return sums;
    }

    /** The number of the cell's {@link Cross}. */
    int cross(int cell) {
        return Cross.number(codes[cell]);
    }

    Shape shape(int cell, int direction) {
        return Cross.shape(codes[cell], direction);
    }

    boolean reaches(int cell, Force force) {
        return FORCES[cross(cell)] >= force.rank();
    }

    /** Whether any cell has this force or more. */
    boolean has(Force force) {
        return counts >>> (force.rank() * COUNT_BITS) != 0;
    }

    boolean hasTwoWinningCells() {
        return counts >>> (Force.WIN.rank() * COUNT_BITS) > 1;
    }

    /** The first cell with this force or more, or {@code NO_CELL}. */
    int first(Force force) {
        return has(force) ? next(force, NO_CELL) : NO_CELL;
    }

    int next(Force force, int previous) {
        int from = previous + 1;
        long wanted = -1L << from;
        for (int index = from / Long.SIZE; index < forcing.length; index++, wanted = -1) {
            for (long bits = forcing[index] & wanted; bits != 0; bits &= bits - 1) {
                int cell = index * Long.SIZE + Long.numberOfTrailingZeros(bits);
                if (reaches(cell, force)) {
                    return cell;
                }
            }
        }
        return NO_CELL;
    }
}
