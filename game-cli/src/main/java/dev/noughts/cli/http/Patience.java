package dev.noughts.cli.http;

import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** How long a live game bears a silent server: under 5 s, and longer on a link that has proved slow. */
final class Patience {
    private static final Duration LEAST = Duration.ofSeconds(4);
    private static final Duration MARGIN = Duration.ofMillis(2500);
    private static final Duration PROMPT = Duration.ofSeconds(1);
    private static final int MOST_STRETCH = 4;

    private int stretch = 1;

    synchronized Duration with(ApiCall call) {
        return Collections.max(List.of(LEAST, call.expected().plus(MARGIN))).multipliedBy(stretch);
    }

    synchronized void ranOut() {
        stretch = Math.min(MOST_STRETCH, stretch * 2);
    }

    /** An answer that comes before it is due says nothing of the link. */
    synchronized void answered(ApiCall call, Duration took) {
        Duration lag = took.minus(call.expected());
        if (!lag.isNegative() && lag.compareTo(PROMPT) < 0) {
            stretch = 1;
        }
    }
}
