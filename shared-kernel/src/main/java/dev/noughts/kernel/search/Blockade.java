package dev.noughts.kernel.search;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Proves draws without searching, by the theorem of Erdős and Selfridge. Halve an open line's weight for each mark that
 * it lacks. If after a side's move its lines together weigh less than one full line, the other side keeps it so for
 * ever by always taking the cell that carries the most of that weight. The exact rule only closes more lines.
 */
final class Blockade {
    static final int FULL_WEIGHT = 1 << 20;

    private Blockade() {}

    /** Cells that keep the draw, most appealing first; empty unless each side can stop the other. */
    static List<Integer> drawingCells(Position position) {
        List<OpenLine> threats = OpenLine.allOf(position, position.waiter());
        long threat = weight(threats);
        // A move at most doubles the weight of a side's lines.
        if (threat >= FULL_WEIGHT || 2 * weight(OpenLine.allOf(position, position.mover())) >= FULL_WEIGHT) {
            return List.of();
        }
        int[] carried = new int[position.cells()];
        for (OpenLine line : threats) {
            for (int cell : line.gaps()) {
                carried[cell] += weight(line);
            }
        }
        int heaviest = Arrays.stream(carried).max().orElseThrow();
        return IntStream.range(0, position.cells())
                .filter(cell -> position.isFree(cell) && threat - carried[cell] + heaviest < FULL_WEIGHT)
                .boxed()
                .sorted(Comparator.comparingInt(cell -> -position.appeal(cell)))
                .toList();
    }

    private static long weight(List<OpenLine> lines) {
        return lines.stream().mapToLong(Blockade::weight).sum();
    }

    private static int weight(OpenLine line) {
        return FULL_WEIGHT >> line.gaps().length;
    }
}
