package dev.noughts.kernel.search;

import static dev.noughts.kernel.search.Position.NO_CELL;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A line with which a side can still win. Only the proofs that weigh the whole board look at lines one by one. */
final class OpenLine {
    private final int[] gaps;
    private final int[] spoilers;

    private OpenLine(int[] gaps, int[] spoilers) {
        this.gaps = gaps;
        this.spoilers = spoilers;
    }

    static List<OpenLine> allOf(Position position, Prospects side) {
        Lines lines = position.lines();
        List<OpenLine> open = new ArrayList<>();
        int[] gaps = new int[lines.length()];
        for (int first = 0; first < lines.cells(); first++) {
            for (int direction = 0; direction < Lines.DIRECTIONS; direction++) {
                boolean isOpen = lines.along(first, direction, lines.length() - 1) != NO_CELL;
                int lacking = 0;
                for (int place = 0; isOpen && place < lines.length(); place++) {
                    int cell = first + place * lines.step(direction);
                    if (position.isFree(cell)) {
                        gaps[lacking++] = cell;
                    } else {
                        isOpen = position.holds(side, cell);
                    }
                }
                int[] ends = isOpen && position.isExact() ? beyondEnds(lines, first, direction) : new int[0];
                for (int end : ends) {
                    isOpen &= !position.holds(side, end);
                }
                if (isOpen) {
                    open.add(new OpenLine(Arrays.copyOf(gaps, lacking), ends));
                }
            }
        }
        return open;
    }

    /** The free cells in it. */
    int[] gaps() {
        return gaps;
    }

    /** The cells on which the side's own mark would make it too long. The free rule has none. */
    int[] spoilers() {
        return spoilers;
    }

    private static int[] beyondEnds(Lines lines, int first, int direction) {
        int before = lines.along(first, direction, -1);
        int after = lines.along(first, direction, lines.length());
        if (before == NO_CELL) {
            return after == NO_CELL ? new int[0] : new int[] {after};
        }
        return after == NO_CELL ? new int[] {before} : new int[] {before, after};
    }
}
