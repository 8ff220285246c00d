package dev.noughts.command.clock;

import java.time.Duration;
import java.util.function.LongSupplier;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * How long players have been able to move without a break, on any node. Nodes share one heartbeat; a pause in it, or a
 * failure to write it or to append, is an outage. So is an empty log, so that the games of an import get their grace.
 */
final class Uptime {
    private static final String BEAT = """
            update uptime
            set since = case when ? or alive_at < clock_timestamp() - interval '1.5 seconds'
                                    or (select max(position) from event) is null
                             then clock_timestamp() else since end,
                alive_at = clock_timestamp()
            returning (extract(epoch from alive_at - since) * 1000)::bigint
            """;

    private final JdbcClient jdbc;
    private final LongSupplier failedAppends;
    private long failedAppendsSeen;
    private boolean lastBeatFailed;

    Uptime(JdbcClient jdbc, LongSupplier failedAppends) {
        this.jdbc = jdbc;
        this.failedAppends = failedAppends;
    }

    Duration beat() {
        long failed = failedAppends.getAsLong();
        boolean interrupted = lastBeatFailed || failed > failedAppendsSeen;
        failedAppendsSeen = failed;
        lastBeatFailed = true;
        long millis = jdbc.sql(BEAT).param(interrupted).query(Long.class).single();
        lastBeatFailed = false;
        return Duration.ofMillis(millis);
    }
}
