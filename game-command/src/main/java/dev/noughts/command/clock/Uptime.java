package dev.noughts.command.clock;

import java.time.Duration;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * How long players have been able to move without a break, on any node. Nodes share one heartbeat; a pause in it, or a
 * failure to write it, is an outage.
 */
final class Uptime {
    private static final String BEAT = """
            update uptime
            set since = case when ? or alive_at < clock_timestamp() - interval '1.5 seconds'
                             then clock_timestamp() else since end,
                alive_at = clock_timestamp()
            returning (extract(epoch from alive_at - since) * 1000)::bigint
            """;

    private final JdbcClient jdbc;
    private boolean lastBeatFailed;

    Uptime(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    Duration beat() {
        boolean interrupted = lastBeatFailed;
        lastBeatFailed = true;
        long millis = jdbc.sql(BEAT).param(interrupted).query(Long.class).single();
        lastBeatFailed = false;
        return Duration.ofMillis(millis);
    }
}
