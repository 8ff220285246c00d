package dev.noughts.kernel.clock;

import dev.noughts.kernel.board.Mark;
import java.time.Duration;

/** The milliseconds on each side's clock. */
public record TimeLeft(long x, long o) {
    public Duration of(Mark mark) {
        return Duration.ofMillis(mark == Mark.X ? x : o);
    }

    /** A clock never runs backwards, though two nodes may disagree on the time by a little. */
    public TimeLeft less(Mark mark, Duration taken) {
        return taken.isNegative() ? this : with(mark, of(mark).minus(taken));
    }

    /** A clock stops at zero. */
    public TimeLeft with(Mark mark, Duration left) {
        long millis = Math.max(0, left.toMillis());
        return mark == Mark.X ? new TimeLeft(millis, o) : new TimeLeft(x, millis);
    }
}
