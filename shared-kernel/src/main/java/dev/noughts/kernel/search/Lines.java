package dev.noughts.kernel.search;

import dev.noughts.kernel.board.Size;
import java.util.Arrays;

/** The geometry of a board of one size. A <em>ray</em> is a whole row, column or diagonal. */
final class Lines {
    static final int DIRECTIONS = 4;

    private static final int RAYS_EACH_WAY = 2 * Size.LONGEST_SIDE;
    static final int RAYS = DIRECTIONS * RAYS_EACH_WAY;

    /** Cells this many rows or columns apart are all equally far. */
    private static final int FAR = 5;

    static final int NEARNESSES = FAR * (FAR + 1) / 2 + 1;

    private static final int[] DOWN = {0, 1, 1, 1};
    private static final int[] RIGHT = {1, 0, 1, -1};

    /** A ray's first place leaves room before it for the longest line and the cell beyond. */
    private static final int MARGIN = Size.LONGEST_SIDE + 1;

    /** By the difference of two cells' spots. */
    private static final byte[] NEARNESS = nearnesses();

    private final Size size;
    private final int[] steps = new int[DIRECTIONS];
    private final int[] rays;
    private final int[] places;
    private final int[] crossings;

    /** Cells numbered on a board twice as wide, so that a difference tells both rows and columns apart. */
    private final int[] spots;

    Lines(Size size) {
        this.size = size;
        rays = new int[size.squares() * DIRECTIONS];
        places = new int[rays.length];
        crossings = new int[size.squares()];
        spots = new int[size.squares()];
        Arrays.setAll(steps, direction -> DOWN[direction] * size.columns() + RIGHT[direction]);
        for (int cell = 0; cell < cells(); cell++) {
            int row = row(cell);
            int column = column(cell);
            int[] numbers = {row, column, column - row + Size.LONGEST_SIDE, column + row};
            spots[cell] = row * RAYS_EACH_WAY + column;
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                rays[cell * DIRECTIONS + direction] = direction * RAYS_EACH_WAY + numbers[direction];
                places[cell * DIRECTIONS + direction] = MARGIN + (direction == 0 ? column : row);
                if (along(cell, direction, length() - 1) != Position.NO_CELL) {
                    for (int place = 0; place < length(); place++) {
                        crossings[cell + place * steps[direction]]++;
                    }
                }
            }
        }
    }

    static boolean isDiagonal(int direction) {
        return DOWN[direction] != 0 && RIGHT[direction] != 0;
    }

    int length() {
        return size.inARow();
    }

    int cells() {
        return spots.length;
    }

    int ray(int cell, int direction) {
        return rays[cell * DIRECTIONS + direction];
    }

    /** The cell's bit in its ray. */
    int place(int cell, int direction) {
        return places[cell * DIRECTIONS + direction];
    }

    /** From one cell to the next in a ray. */
    int step(int direction) {
        return steps[direction];
    }

    /** The cell so many steps away, or {@code NO_CELL} beyond the edge. */
    int along(int cell, int direction, int count) {
        return size.contains(1 + row(cell) + count * DOWN[direction], 1 + column(cell) + count * RIGHT[direction])
                ? cell + count * steps[direction]
                : Position.NO_CELL;
    }

    /** How many lines pass through the cell. */
    int crossings(int cell) {
        return crossings[cell];
    }

    /** Whether two cells are in line with each other, and near enough to win together. */
    boolean inReach(int one, int other) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            if (ray(one, direction) == ray(other, direction)) {
                return Math.abs(place(one, direction) - place(other, direction)) < length();
            }
        }
        return false;
    }

    /** A number for how two cells lie to each other, the same however the board is turned or mirrored. */
    int nearness(int one, int other) {
        return NEARNESS[NEARNESS.length / 2 + spots[one] - spots[other]];
    }

    int middle() {
        return size.square((size.rows() + 1) / 2, (size.columns() + 1) / 2) - 1;
    }

    /** Counted as a king moves. */
    int stepsBetween(int one, int other) {
        return Math.max(Math.abs(row(one) - row(other)), Math.abs(column(one) - column(other)));
    }

    /** Counted as a king moves; on an even side both middle rows or columns are 0. */
    int stepsFromMiddle(int cell) {
        return Math.max(Math.abs(2 * row(cell) + 1 - size.rows()), Math.abs(2 * column(cell) + 1 - size.columns())) / 2;
    }

    private int row(int cell) {
        return cell / size.columns();
    }

    private int column(int cell) {
        return cell % size.columns();
    }

    private static byte[] nearnesses() {
        byte[] table = new byte[RAYS_EACH_WAY * RAYS_EACH_WAY];
        Arrays.fill(table, (byte) (NEARNESSES - 1));
        for (int down = 1 - FAR; down < FAR; down++) {
            for (int across = 1 - FAR; across < FAR; across++) {
                int more = Math.max(Math.abs(down), Math.abs(across));
                int less = Math.min(Math.abs(down), Math.abs(across));
                table[table.length / 2 + down * RAYS_EACH_WAY + across] = (byte) (more * (more + 1) / 2 + less);
            }
        }
        return table;
    }
}
