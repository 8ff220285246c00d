package dev.noughts.kernel.search;

import dev.noughts.kernel.board.Mark;
import java.util.List;

/**
 * One move of a game, judged for the side that made it.
 *
 * @param number counted from 1
 * @param value what the move led to
 * @param bestValue what the position held before it
 * @param blunder whether it was proved worse than the best, or proved to lose where another move could not be refuted,
 *     or gave up a proved win and left a defence that could not be refuted
 */
public record MoveReview(
        int number, Mark mark, int square, Value value, Value bestValue, List<Integer> best, boolean blunder) {
    public MoveReview {
        best = List.copyOf(best);
    }
}
