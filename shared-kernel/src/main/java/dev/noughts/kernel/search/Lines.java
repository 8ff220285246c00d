package dev.noughts.kernel.search;

import dev.noughts.kernel.board.Size;
import java.util.stream.IntStream;

/** Every line on a board of one size, numbered from 0. */
final class Lines {
    static final int DIRECTIONS = 4;
    private static final int[] DOWN = {0, 1, 1, 1};
    private static final int[] RIGHT = {1, 0, 1, -1};

    private final int length;
    private final int[] rows;
    private final int[] columns;
    private final int[] steps = new int[DIRECTIONS];
    private final int[] all;
    private final int[][] through;

    Lines(Size size) {
        length = size.inARow();
        rows = new int[size.squares()];
        columns = new int[size.squares()];
        int[] crossings = new int[size.squares()];
        for (int cell = 0; cell < cells(); cell++) {
            rows[cell] = cell / size.columns();
            columns[cell] = cell % size.columns();
        }
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            steps[direction] = DOWN[direction] * size.columns() + RIGHT[direction];
        }
        all = IntStream.range(0, numbers()).filter(line -> fits(line, size)).toArray();
        for (int line : all) {
            for (int place = 0; place < length; place++) {
                crossings[cell(line, place)]++;
            }
        }
        through = new int[cells()][];
        for (int cell = 0; cell < cells(); cell++) {
            through[cell] = new int[crossings[cell]];
        }
        for (int line : all) {
            for (int place = 0; place < length; place++) {
                int cell = cell(line, place);
                through[cell][--crossings[cell]] = line;
            }
        }
    }

    int length() {
        return length;
    }

    int cells() {
        return rows.length;
    }

    /** A line's number holds its first cell and its direction, so those that would leave the board go unused. */
    int numbers() {
        return cells() * DIRECTIONS;
    }

    IntStream all() {
        return IntStream.of(all);
    }

    int[] through(int cell) {
        return through[cell];
    }

    static int direction(int line) {
        return line & 3;
    }

    int step(int line) {
        return steps[direction(line)];
    }

    int cell(int line, int place) {
        return (line >> 2) + place * step(line);
    }

    /** Whether two cells are in line with each other, and near enough to win together. */
    boolean inReach(int one, int other) {
        int down = Math.abs(rows[one] - rows[other]);
        int across = Math.abs(columns[one] - columns[other]);
        return down < length && across < length && (down == 0 || across == 0 || down == across);
    }

    /** Counted as a king moves; on an even side both middle rows or columns are 0. */
    int stepsFromMiddle(int cell) {
        int last = cells() - 1;
        return Math.max(Math.abs(2 * rows[cell] - rows[last]), Math.abs(2 * columns[cell] - columns[last])) / 2;
    }

    private boolean fits(int line, Size size) {
        int first = cell(line, 0);
        return size.contains(
                1 + rows[first] + (length - 1) * DOWN[direction(line)],
                1 + columns[first] + (length - 1) * RIGHT[direction(line)]);
    }
}
