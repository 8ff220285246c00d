package dev.noughts.kernel.search;

import dev.noughts.kernel.board.Rules;
import java.util.Arrays;

/** The marks on the board, with each row, column and diagonal as the bits of a {@code long}. */
final class Rays {
    private final Lines lines;
    private final Shapes shapes;

    /** By side and ray. */
    private final long[][] marks;

    /** By side and ray: what lies beyond the board. */
    private final long[][] walls;

    Rays(Rules rules, Lines lines) {
        this.lines = lines;
        shapes = new Shapes(rules);
        marks = new long[2][Lines.RAYS];
        long[] edges = new long[Lines.RAYS];
        Arrays.fill(edges, -1);
        for (int cell = 0; cell < lines.cells(); cell++) {
            for (int direction = 0; direction < Lines.DIRECTIONS; direction++) {
                edges[lines.ray(cell, direction)] &= ~(1L << lines.place(cell, direction));
            }
        }
        walls = new long[][] {edges, edges.clone()};
    }

    /** Puts a mark on a free cell, or lifts it again. */
    void toggle(int side, int cell) {
        for (int direction = 0; direction < Lines.DIRECTIONS; direction++) {
            marks[side][lines.ray(cell, direction)] ^= 1L << lines.place(cell, direction);
        }
    }

    /** From now on the side has no room for a line in this ray. */
    void shut(int side, int ray) {
        walls[side][ray] = -1;
    }

    /** Works out a side's shapes afresh for the free cells that depend on this one. */
    void reshapeAround(int cell, Prospects side) {
        for (int direction = 0; direction < Lines.DIRECTIONS; direction++) {
            long own = marks[side.number()][lines.ray(cell, direction)];
            long closed = closed(side, lines.ray(cell, direction));
            int centre = lines.place(cell, direction);
            int step = lines.step(direction);
            long left = shapes.around(closed, centre) & ~(own | closed);
            for (; left != 0; left &= left - 1) {
                int place = Long.numberOfTrailingZeros(left);
                side.setShape(cell + (place - centre) * step, direction, shapes.at(own, closed, place));
            }
        }
    }

    /** Works out a side's shapes for one free cell. */
    void reshape(int cell, Prospects side) {
        for (int direction = 0; direction < Lines.DIRECTIONS; direction++) {
            int ray = lines.ray(cell, direction);
            int place = lines.place(cell, direction);
            side.setShape(cell, direction, shapes.at(marks[side.number()][ray], closed(side, ray), place));
        }
    }

    /** Adds the cells that would win for a side after its mark on this one. */
    void addWinningAfter(int cell, Prospects side, Candidates cells) {
        for (int direction = 0; direction < Lines.DIRECTIONS; direction++) {
            if (side.shape(cell, direction).isAtLeast(Shape.CRAMPED_FOUR)) {
                int ray = lines.ray(cell, direction);
                int centre = lines.place(cell, direction);
                long places = shapes.winningAfter(marks[side.number()][ray], closed(side, ray), centre);
                for (; places != 0; places &= places - 1) {
                    cells.add(cell + (Long.numberOfTrailingZeros(places) - centre) * lines.step(direction), 0);
                }
            }
        }
    }

    boolean holds(int side, int cell) {
        return (marks[side][lines.ray(cell, 0)] >>> lines.place(cell, 0) & 1) != 0;
    }

    private long closed(Prospects side, int ray) {
        return marks[1 - side.number()][ray] | walls[side.number()][ray];
    }
}
