package dev.noughts.kernel.computer;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.identity.Level;
import dev.noughts.kernel.search.Amateur;
import dev.noughts.kernel.search.Budget;
import dev.noughts.kernel.search.Expert;
import java.util.List;
import java.util.random.RandomGenerator;

/** The computer's choice of move. */
public final class Computer {
    private Computer() {}

    /** A free square for the side to move, found within about {@code budget}. The game must not be over. */
    public static int move(Level level, Board board, RandomGenerator random, Budget budget) {
        return switch (level) {
            case RANDOM -> anyOf(board.freeSquares(), random);
            case CLASSIC -> Classic.move(board);
            case EASY -> Amateur.EASY.move(board, random, budget);
            case MEDIUM -> Amateur.MEDIUM.move(board, random, budget);
            case HARD -> Amateur.HARD.move(board, random, budget);
            case EXPERT -> Expert.choose(board, random, budget).square();
        };
    }

    /** Whether this choice takes real work, and so belongs on a pool of its own. */
    public static boolean needsThought(Level level, Size size) {
        return level.compareTo(Level.EASY) >= 0 && size.squares() > Size.CLASSIC.squares();
    }

    private static int anyOf(List<Integer> squares, RandomGenerator random) {
        return squares.get(random.nextInt(squares.size()));
    }
}
