package dev.noughts.kernel.search;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.board.Size;
import java.util.random.RandomGenerator;

/** Positions to start games from. On an empty board the first move is worth more than most differences in strength. */
public final class Openings {
    private static final int SPREAD = 3;
    private static final long POSITIONS = 10_000;

    /** The score of a side with about 57 chances in 100. */
    private static final int LEVEL = 300;

    private static final int MOST_TRIES = 200;

    private Openings() {}

    /** One that the engine thinks even or, on a board that has none, any. */
    public static Board level(Rules rules, RandomGenerator random) {
        return level(rules, Weights.FITTED, POSITIONS, LEVEL, random);
    }

    static Board level(Rules rules, Weights weights, long positions, int margin, RandomGenerator random) {
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            Board board = scattered(rules, random);
            Study study = new Study(new Position(board, weights));
            if (!study.winsByFours()
                    && study.options().left() > 0
                    && Math.abs(study.best(positions / 10).score()) < 2 * margin
                    && Math.abs(study.best(positions).score()) < margin) {
                return board;
            }
        }
        return scattered(rules, random);
    }

    /** Two to six marks near a random square, too few to make a four. */
    private static Board scattered(Rules rules, RandomGenerator random) {
        Size size = rules.size();
        int centre = 1 + random.nextInt(size.squares());
        int marks = 2 + random.nextInt(Math.max(1, Math.min(5, 2 * size.inARow() - 5)));
        Board board = Board.empty(rules, Mark.X);
        while (board.moves().size() < marks) {
            int row = size.rowOf(centre) + random.nextInt(2 * SPREAD + 1) - SPREAD;
            int column = size.columnOf(centre) + random.nextInt(2 * SPREAD + 1) - SPREAD;
            if (size.contains(row, column) && board.isFree(size.square(row, column))) {
                board = board.claim(size.square(row, column));
            }
        }
        return board;
    }
}
