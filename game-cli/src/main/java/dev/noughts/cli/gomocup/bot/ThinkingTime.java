package dev.noughts.cli.gomocup.bot;

import dev.noughts.cli.gomocup.engine.TimeAllowed;
import dev.noughts.kernel.clock.GameClock;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Shares the bot's time out to its engine.
 *
 * @param most for one move, however long the clock
 */
record ThinkingTime(Duration most) {
    private static final Duration TO_START = Duration.ofSeconds(15);
    /** For the network, and for an engine that overruns. */
    private static final Duration MARGIN = Duration.ofSeconds(1);

    private static final Duration TOLERANCE = Duration.ofSeconds(3);
    private static final Duration TO_RESIGN = Duration.ofMillis(300);
    /** A move that comes before the server has called time still stands, so a late one is worth a try. */
    private static final Duration LAST_CHANCE = Duration.ofSeconds(1);

    private static final int MOVES_TO_PLAN_FOR = 15;

    /** Each method takes the time to the bot's deadline, or null if it has none. */
    Duration toStart(@Nullable Duration left) {
        return within(left, TO_START);
    }

    TimeAllowed toMove(@Nullable Duration left, @Nullable GameClock clock) {
        Duration turn = most;
        TimeAllowed.Match match = null;
        if (left != null) {
            Duration usable = left.isNegative() ? Duration.ZERO : left.minus(least(MARGIN, left.dividedBy(2)));
            turn = least(turn, usable);
            if (clock != null) {
                // The protocol has no increment, and some engines heed only the limit of a turn.
                turn = least(turn, usable.dividedBy(MOVES_TO_PLAN_FOR).plusMillis(clock.increment() * 750L));
                match = new TimeAllowed.Match(Duration.ofSeconds(clock.seconds()), usable);
            }
        }
        return new TimeAllowed(turn, match, within(left, turn.multipliedBy(2).plus(TOLERANCE)));
    }

    private static Duration within(@Nullable Duration left, Duration patience) {
        return left == null ? patience : least(patience, Collections.max(List.of(left.minus(TO_RESIGN), LAST_CHANCE)));
    }

    private static Duration least(Duration one, Duration other) {
        return Collections.min(List.of(one, other));
    }
}
