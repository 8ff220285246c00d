package dev.noughts.kernel.search;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Proves draws without searching, by the theorem of Erdős and Selfridge. Halve an open line's weight for each mark that
 * it lacks. If after a side's move its lines together weigh less than one full line, the other side keeps it so for
 * ever by always taking the cell that carries the most of that weight.
 */
final class Blockade {
    static final int FULL_WEIGHT = 1 << 20;

    private Blockade() {}

    /** Cells that keep the draw, most appealing first; empty unless each side can stop the other. */
    static List<Integer> drawingCells(Position position) {
        long threat = weight(position, position.waiter());
        // A move at most doubles the weight of a side's lines.
        if (threat >= FULL_WEIGHT || 2 * weight(position, position.mover()) >= FULL_WEIGHT) {
            return List.of();
        }
        int[] carried = new int[position.cells()];
        Arrays.setAll(carried, cell -> position.isFree(cell) ? carriedBy(cell, position) : -1);
        int heaviest = Arrays.stream(carried).max().orElseThrow();
        return IntStream.range(0, position.cells())
                .filter(cell -> position.isFree(cell) && threat - carried[cell] + heaviest < FULL_WEIGHT)
                .boxed()
                .sorted(Comparator.comparingInt(cell -> -position.appeal(cell)))
                .toList();
    }

    private static long weight(Position position, Prospects side) {
        return position.lines()
                .all()
                .mapToLong(line -> weight(position, side, line))
                .sum();
    }

    private static int carriedBy(int cell, Position position) {
        return Arrays.stream(position.lines().through(cell))
                .map(line -> weight(position, position.waiter(), line))
                .sum();
    }

    private static int weight(Position position, Prospects side, int line) {
        int lacking = position.lacking(side, line);
        return lacking == 0 ? 0 : FULL_WEIGHT >> lacking;
    }
}
