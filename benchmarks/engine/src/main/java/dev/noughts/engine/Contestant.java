package dev.noughts.engine;

import dev.noughts.kernel.board.Board;
import java.time.Duration;
import java.util.random.RandomGenerator;

/** One side of a match. */
interface Contestant extends AutoCloseable {
    int move(Board board, RandomGenerator random);

    /** The processor time that it has used outside the match's own thread. */
    default Duration timeElsewhere() {
        return Duration.ZERO;
    }

    @Override
    default void close() {}
}
