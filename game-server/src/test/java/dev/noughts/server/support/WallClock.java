package dev.noughts.server.support;

import java.time.InstantSource;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.context.annotation.Bean;

/** A bean by which a service's JWTs expire, and its rate limits refill, only when a test moves {@link #CLOCK}. */
public class WallClock {
    public static final MovableClock CLOCK = new MovableClock("2031-01-01T00:00:00Z");

    @Bean(defaultCandidate = false)
    @Qualifier("wallClock")
    InstantSource standingClock() {
        return CLOCK;
    }
}
