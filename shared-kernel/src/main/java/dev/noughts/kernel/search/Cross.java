package dev.noughts.kernel.search;

import java.util.ArrayList;
import java.util.List;

/**
 * The four shapes that meet in a cell. A cell's <em>code</em> holds them in four bits each, by direction. Which direction
 * has which makes no difference to its worth, so all those codes share one cross, and the crosses are numbered.
 *
 * @param shapes strongest first
 */
record Cross(List<Shape> shapes) {
    static final int SHAPE_BITS = 4;
    static final int SHAPE_MASK = (1 << SHAPE_BITS) - 1;

    private static final Shape[] SHAPES = Shape.values();
    private static final char[] NUMBERS = new char[1 << (Lines.DIRECTIONS * SHAPE_BITS)];

    /** By number. The first has no shapes. */
    static final List<Cross> ALL = numberAll();

    static int number(int code) {
        return NUMBERS[code];
    }

    static Shape shape(int code, int direction) {
        return SHAPES[code >> (direction * SHAPE_BITS) & SHAPE_MASK];
    }

    Force force() {
        Shape first = shapes.get(0);
        Shape second = shapes.get(1);
        if (first == Shape.FIVE) {
            return Force.WIN;
        }
        if (first == Shape.OPEN_FOUR || second.isAtLeast(Shape.CRAMPED_FOUR)) {
            return Force.FORK;
        }
        if (first.isAtLeast(Shape.CRAMPED_FOUR)) {
            return second.isAtLeast(Shape.CRAMPED_THREE) ? Force.LIVE_FOUR : Force.IDLE_FOUR;
        }
        return Force.QUIET;
    }

    /** True of every quiet cross that prepares a fork, and of some that do not. */
    boolean mayPrepareFork() {
        return force() == Force.QUIET
                && (shapes.get(0).isAtLeast(Shape.SPLIT_THREE) || shapes.get(1).isAtLeast(Shape.CRAMPED_THREE));
    }

    private static List<Cross> numberAll() {
        List<Cross> all = new ArrayList<>();
        for (int code = 0; code < NUMBERS.length; code++) {
            int sorted = withOnePairInOrder(code);
            if (sorted != code) {
                NUMBERS[code] = NUMBERS[sorted];
            } else if ((code & SHAPE_MASK) < SHAPES.length) {
                NUMBERS[code] = (char) all.size();
                all.add(new Cross(List.of(shape(code, 0), shape(code, 1), shape(code, 2), shape(code, 3))));
            }
        }
        return List.copyOf(all);
    }

    /** Moves one stronger shape down a direction, if it can. That lowers the code, to one that has its number. */
    private static int withOnePairInOrder(int code) {
        for (int shift = 0; shift < (Lines.DIRECTIONS - 1) * SHAPE_BITS; shift += SHAPE_BITS) {
            int excess = (code >> (shift + SHAPE_BITS) & SHAPE_MASK) - (code >> shift & SHAPE_MASK);
            if (excess > 0) {
                return code + (excess << shift) - (excess << (shift + SHAPE_BITS));
            }
        }
        return code;
    }
}
