package dev.noughts.kernel.search;

import static dev.noughts.kernel.search.Blockade.FULL_WEIGHT;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Searches a position with few free cells to the end. Each free cell is one bit, and each line is the set of bits that
 * a side still needs. A win scores the number of cells that were free before its last move, so sooner is better.
 */
final class Solver {
    static final int MOST_FREE_CELLS = 25;

    private static final int INFINITE = MOST_FREE_CELLS + 1;

    /** Just under half a megabyte: the collector treats larger arrays as a special, slower case. */
    private static final int MOST_SLOTS = 65_000;

    private final int[] cells;

    /** For each side and line: the bits that it needs in the low half, and those that it must not take in the high. */
    private final long[][] needs;

    /** 0 leaves out a cell in no open line, as no better than a pass. Under the exact rule a pass can be best. */
    private final int leastWeight;

    private final int[][] weightsByFreeCells;
    private final Meter meter;

    /** Both sides' bits, which identify the position, then the least and the most that it can score. */
    private final long[] table;

    private Solver(Position position, Meter meter) {
        this.meter = meter;
        cells = IntStream.range(0, position.cells()).filter(position::isFree).toArray();
        needs = new long[][] {needs(position, position.mover()), needs(position, position.waiter())};
        leastWeight = position.isExact() ? 1 : 0;
        weightsByFreeCells = new int[cells.length + 1][cells.length];
        table = new long[Math.min(1 + (1 << cells.length) / 4, MOST_SLOTS)];
    }

    /** Every move with its score, or null if the budget ran out first. */
    static @Nullable Solution solve(Position position, Meter meter) {
        return new Solver(position, meter).solve();
    }

    private @Nullable Solution solve() {
        Solution.Move[] moves = new Solution.Move[cells.length];
        for (int bit = 0; bit < cells.length; bit++) {
            int score = completesLine(1 << bit) ? cells.length : -score(1, 0, 1 << bit, -INFINITE, INFINITE);
            moves[bit] = new Solution.Move(cells[bit], score);
        }
        Arrays.sort(moves, Comparator.comparingInt(move -> -move.score()));
        return meter.isSpent() ? null : new Solution(List.of(moves));
    }

    private boolean completesLine(int move) {
        for (long need : needs[0]) {
            if ((int) need == move) {
                return true;
            }
        }
        return false;
    }

    private int score(int side, int own, int other, int alpha, int beta) {
        meter.countPosition();
        int free = cells.length - Integer.bitCount(own | other);
        int[] weights = weightsByFreeCells[free];
        for (int bit = 0; bit < weights.length; bit++) {
            weights[bit] = ~(own | other) >> bit & leastWeight;
        }
        if (lastCells(needs[side], own, other) != 0) {
            return free;
        }
        int blocks = lastCells(needs[1 - side], other, own);
        if (Integer.bitCount(blocks) > 1) {
            return 1 - free;
        }
        // A side whose lines weigh too little cannot win: see Blockade.
        int most = 2 * weigh(needs[side], own, other, weights) < FULL_WEIGHT ? 0 : Math.max(free - 2, 0);
        int least = weigh(needs[1 - side], other, own, weights) < FULL_WEIGHT ? 0 : Math.min(3 - free, 0);

        long key = (long) own << MOST_FREE_CELLS | other;
        int slot = (int) ((((key * 0x9E3779B97F4A7C15L) >>> 32) * table.length) >>> 32);
        if (table[slot] >>> 12 == key) {
            least = (int) (table[slot] >> 6 & 63) - INFINITE;
            most = (int) (table[slot] & 63) - INFINITE;
        }
        if (least >= beta || least == most) {
            return least;
        }
        if (most <= alpha || meter.isSpent()) {
            return most;
        }

        int floor = Math.max(alpha, least);
        int ceiling = Math.min(beta, most);
        int best = least;
        if (blocks != 0) {
            best = -score(1 - side, other, own | blocks, -ceiling, -floor);
        } else {
            for (int move = takeHeaviest(weights); move != 0 && best < ceiling; move = takeHeaviest(weights)) {
                best = Math.max(best, -score(1 - side, other, own | move, -ceiling, -Math.max(floor, best)));
            }
        }
        table[slot] = key << 12
                | ((best > floor ? best : least) + INFINITE) << 6
                | ((best < ceiling ? best : most) + INFINITE);
        return best;
    }

    /** The cells that would each complete a line. */
    private static int lastCells(long[] needs, int own, int other) {
        long fatal = (long) own << Integer.SIZE | other;
        int lastCells = 0;
        for (long need : needs) {
            int lacking = (int) need & ~own;
            if ((need & fatal) == 0 && (lacking & (lacking - 1)) == 0) {
                lastCells |= lacking;
            }
        }
        return lastCells;
    }

    /** The weight of a side's open lines, which is also added to each cell that they lack. */
    private static int weigh(long[] needs, int own, int other, int[] weights) {
        long fatal = (long) own << Integer.SIZE | other;
        int total = 0;
        for (long need : needs) {
            if ((need & fatal) == 0) {
                int weight = FULL_WEIGHT >> Integer.bitCount((int) need & ~own);
                total += weight;
                for (int rest = (int) need & ~own; rest != 0; rest &= rest - 1) {
                    weights[Integer.numberOfTrailingZeros(rest)] += weight;
                }
            }
        }
        return total;
    }

    /** A cell without weight is never offered. */
    private static int takeHeaviest(int[] weights) {
        int heaviest = 0;
        for (int bit = 1; bit < weights.length; bit++) {
            if (weights[bit] > weights[heaviest]) {
                heaviest = bit;
            }
        }
        int move = weights[heaviest] == 0 ? 0 : 1 << heaviest;
        weights[heaviest] = 0;
        return move;
    }

    private long[] needs(Position position, Prospects side) {
        return OpenLine.allOf(position, side).stream()
                .mapToLong(line -> bits(line.spoilers()) << Integer.SIZE | bits(line.gaps()))
                .toArray();
    }

    private long bits(int[] someCells) {
        return IntStream.of(someCells)
                .map(cell -> Arrays.binarySearch(cells, cell))
                .mapToLong(bit -> bit < 0 ? 0 : 1L << bit)
                .sum();
    }
}
