package dev.noughts.cli.gomocup.engine;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An engine's time for one move.
 *
 * @param turn what it is told that it may take
 * @param match the clock of the whole game, if there is one
 * @param patience when it counts as hung
 */
public record TimeAllowed(Duration turn, @Nullable Match match, Duration patience) {
    /** What a clock began with, and what it has left. */
    public record Match(Duration whole, Duration left) {}

    /** Never 0 for a short time, which some engines take for no limit. */
    List<String> info() {
        return List.of(
                "INFO timeout_turn " + Math.max(1, turn.toMillis()),
                "INFO timeout_match " + (match == null ? 0 : millis(match.whole())),
                "INFO time_left " + (match == null ? Integer.MAX_VALUE : millis(match.left())));
    }

    private static long millis(Duration time) {
        return Math.max(1, Math.min(Integer.MAX_VALUE, time.toMillis()));
    }
}
