package dev.noughts.engine;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.random.RandomGenerator;

/**
 * The usual five-in-a-row player that does not search. It names the shape that a mark would make in each direction,
 * gaps and blocked ends included, knows the combinations that win, and adds what a square gains to what it denies.
 */
final class PatternPlayer {
    /** Strongest first. In a pattern, x is the side's own mark and a dot is a free square. */
    private enum Shape {
        FIVE(10_000_000, "xxxxx"),
        OPEN_FOUR(1_000_000, ".xxxx. x.xxx.x xx.xx.xx xxx.x.xxx"),
        FOUR(500, "xxxx. .xxxx x.xxx xxx.x xx.xx"),
        OPEN_THREE(600, "..xxx. .xxx.."),
        SPLIT_THREE(500, ".x.xx. .xx.x."),
        THREE(90, "xxx.. ..xxx .xxx. xx.x. .x.xx x.xx. .xx.x xx..x x..xx x.x.x"),
        OPEN_TWO(100, "..xx.. .xx... ...xx. .x.x.. ..x.x. .x..x."),
        TWO(15, "xx... ...xx .xx.. ..xx. x.x.. ..x.x .x.x. x..x. .x..x x...x"),
        ONE(2, "x.... .x... ..x.. ...x. ....x"),
        NONE(0, "x");

        private final int score;
        private final String patterns;

        Shape(int score, String patterns) {
            this.score = score;
            this.patterns = patterns;
        }
    }

    private static final int FOUR_AND_THREE = 100_000;
    private static final int TWO_THREES = 10_000;
    private static final int REACH = 4;
    private static final Map<String, Shape> SHAPES = new ConcurrentHashMap<>();

    private PatternPlayer() {}

    static int move(Board board, RandomGenerator random) {
        Size size = board.size();
        if (board.moves().isEmpty()) {
            return size.square((size.rows() + 1) / 2, (size.columns() + 1) / 2);
        }
        List<Integer> best = new ArrayList<>();
        long top = -1;
        for (int square : board.freeSquares()) {
            // Its own shape comes a move sooner than the same shape of the other side.
            long score = 5L * score(board, board.turn(), square)
                    + 4L * score(board, board.turn().other(), square);
            if (score > top) {
                best.clear();
                top = score;
            }
            if (score == top) {
                best.add(square);
            }
        }
        return best.get(random.nextInt(best.size()));
    }

    private static int score(Board board, Mark mark, int square) {
        int score = 0;
        int fours = 0;
        int threes = 0;
        for (int[] step : Grid.DIRECTIONS) {
            Shape shape = SHAPES.computeIfAbsent(surroundings(board, mark, square, step), PatternPlayer::shapeOf);
            score += shape.score;
            fours += shape == Shape.FOUR ? 1 : 0;
            threes += shape == Shape.OPEN_THREE || shape == Shape.SPLIT_THREE ? 1 : 0;
        }
        if (fours > 1) {
            return score + Shape.OPEN_FOUR.score;
        }
        return score + (fours + threes < 2 ? 0 : fours == 1 ? FOUR_AND_THREE : TWO_THREES);
    }

    /** The nine squares centred on this one, as if it were marked. The edge blocks like the other side. */
    private static String surroundings(Board board, Mark mark, int square, int[] step) {
        Size size = board.size();
        char[] text = new char[2 * REACH + 1];
        for (int offset = -REACH; offset <= REACH; offset++) {
            int row = size.rowOf(square) + offset * step[0];
            int column = size.columnOf(square) + offset * step[1];
            Mark found = size.contains(row, column) ? board.at(size.square(row, column)) : mark.other();
            text[REACH + offset] = offset == 0 || found == mark ? 'x' : found == null ? '.' : 'o';
        }
        return new String(text);
    }

    private static Shape shapeOf(String surroundings) {
        for (Shape shape : Shape.values()) {
            for (String pattern : shape.patterns.split(" ", -1)) {
                for (int start = Math.max(0, REACH + 1 - pattern.length()); start <= REACH; start++) {
                    if (surroundings.startsWith(pattern, start)) {
                        return shape;
                    }
                }
            }
        }
        return Shape.NONE;
    }
}
