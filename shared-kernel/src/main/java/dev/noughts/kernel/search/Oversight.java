package dev.noughts.kernel.search;

import static dev.noughts.kernel.search.Position.NO_CELL;

import java.util.random.RandomGenerator;

/** Makes the side to move miss some of the other's threes and fours, the more often the harder they are to spot. */
final class Oversight {
    // What each multiplies the chance by.
    private static final double SPLIT = 3;
    private static final double DIAGONAL = 2;
    private static final double AWAY_FROM_THE_LAST_MOVE = 2;
    private static final double CLOSED_THREE = 3;
    private static final double FOUR = 0.2;

    private Oversight() {}

    /** @param carelessness the chance for an unbroken open three, in a row or column, that the last move made */
    static void befall(Position position, double carelessness, RandomGenerator random) {
        Lines lines = position.lines();
        for (int direction = 0; direction < Lines.DIRECTIONS; direction++) {
            for (int first = 0; first < lines.cells(); first++) {
                int cell =
                        lines.along(first, direction, -1) == NO_CELL ? mostUrgent(position, first, direction) : NO_CELL;
                if (cell != NO_CELL && random.nextDouble() < carelessness * obscurity(position, cell, direction)) {
                    position.overlook(first, direction);
                }
            }
        }
    }

    /** Where in the ray from {@code first} the other side would make the most, if that is a four or more. */
    private static int mostUrgent(Position position, int first, int direction) {
        Prospects other = position.waiter();
        int urgent = first;
        for (int cell = first; cell != NO_CELL; cell = position.lines().along(cell, direction, 1)) {
            urgent = other.shape(urgent, direction).isAtLeast(other.shape(cell, direction)) ? urgent : cell;
        }
        return other.shape(urgent, direction).isAtLeast(Shape.CRAMPED_FOUR) ? urgent : NO_CELL;
    }

    private static double obscurity(Position position, int cell, int direction) {
        Lines lines = position.lines();
        boolean split = isTheirs(position, lines.along(cell, direction, -1))
                && isTheirs(position, lines.along(cell, direction, 1));
        boolean fresh = lines.ray(cell, direction) == lines.ray(position.played(1), direction);
        return (split ? SPLIT : 1)
                * (Lines.isDiagonal(direction) ? DIAGONAL : 1)
                * (fresh ? 1 : AWAY_FROM_THE_LAST_MOVE)
                * switch (position.waiter().shape(cell, direction)) {
                    case FIVE -> FOUR;
                    case OPEN_FOUR -> 1;
                    default -> CLOSED_THREE;
                };
    }

    private static boolean isTheirs(Position position, int cell) {
        return cell != NO_CELL && position.holds(position.waiter(), cell);
    }
}
