package dev.noughts.command.clock;

import java.time.Clock;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import org.springframework.jdbc.core.SqlTypeValue;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * How long players have been able to move without a break, on any node. Nodes share one heartbeat; a pause in it, or a
 * failure to write it or to append, is an outage. So is an empty log, so that the games of an import get their grace.
 */
final class Uptime {
    private static final String BEAT = """
            update uptime
            set since = case when :interrupted or alive_at < beat.at - interval '1.5 seconds'
                                  or since > beat.at + interval '1.5 seconds'
                                  or (select max(position) from event) is null
                             then beat.at else since end,
                alive_at = beat.at
            from (select :now::timestamptz as at) beat
            returning (extract(epoch from alive_at - since) * 1000)::bigint
            """;

    private final JdbcClient jdbc;
    private final Clock clock;
    private final BooleanSupplier appendsHaveFailed;
    private boolean lastBeatFailed;

    Uptime(JdbcClient jdbc, Clock clock, BooleanSupplier appendsHaveFailed) {
        this.jdbc = jdbc;
        this.clock = clock;
        this.appendsHaveFailed = appendsHaveFailed;
    }

    Duration beat() {
        boolean interrupted = appendsHaveFailed.getAsBoolean() || lastBeatFailed;
        lastBeatFailed = true;
        long millis = jdbc.sql(BEAT)
                .param("interrupted", interrupted)
                // Read only once there is a connection, since waiting for one is part of the outage.
                .param("now", (SqlTypeValue) (statement, index, type, name) ->
                        statement.setString(index, clock.instant().toString()))
                .query(Long.class)
                .single();
        lastBeatFailed = false;
        return Duration.ofMillis(millis);
    }
}
