package dev.noughts.kernel.clock;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;

import dev.noughts.kernel.board.Mark;
import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** Each side has {@code seconds} for all its moves, and gains {@code increment} seconds with each. */
public record GameClock(int seconds, int increment) {
    public static final int SHORTEST = 2;
    public static final int LONGEST = 604_800;
    public static final int LONGEST_INCREMENT = 3600;
    private static final int MOVES_TO_SAVE_FOR = 20;

    public GameClock {
        require("clock.seconds", seconds, SHORTEST, LONGEST);
        require("clock.increment", increment, 0, LONGEST_INCREMENT);
    }

    public TimeLeft full() {
        return new TimeLeft(seconds * 1000L, seconds * 1000L);
    }

    /** What is left after a move that took this long. */
    public TimeLeft afterMove(TimeLeft before, Mark mover, Duration taken) {
        return before.with(mover, before.less(mover, taken).of(mover).plusSeconds(increment));
    }

    /** How long to think about one move so as not to run out. The increment comes only after it. */
    public Duration shareOf(Duration left) {
        return Collections.min(
                List.of(left.dividedBy(MOVES_TO_SAVE_FOR).plusMillis(increment * 500L), left.dividedBy(2)));
    }

    /** A stored format, such as {@code 180+2}: it is in derived ids and idempotency keys. */
    @Override
    public String toString() {
        return seconds + "+" + increment;
    }

    private static void require(String field, int value, int least, int most) {
        if (value < least || value > most) {
            throw INVALID_REQUEST.because(field + " must be from " + least + " to " + most + ", not " + value + ".");
        }
    }
}
