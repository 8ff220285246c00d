package dev.noughts.kernel.search;

import dev.noughts.kernel.board.Mark;
import java.util.List;

/**
 * What is known of a position.
 *
 * @param exact whether every move was solved; {@code best} then holds all the squares that keep the value
 * @param best never empty, best first; under a proved win or draw, each of them keeps it
 */
public record Verdict(Mark turn, boolean exact, Value value, List<Integer> best) {
    public Verdict {
        best = List.copyOf(best);
    }
}
