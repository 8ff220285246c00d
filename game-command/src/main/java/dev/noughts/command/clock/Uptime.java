package dev.noughts.command.clock;

import dev.noughts.log.EventLog;
import java.time.Duration;
import java.time.InstantSource;
import org.springframework.jdbc.core.SqlTypeValue;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * How long players have been able to move without a break, on any node. Nodes share one heartbeat; a pause in it, or a
 * failure to write it or to append, is an outage. So is an empty log, so that the games of an import get their grace.
 */
@Component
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
    private final InstantSource clock;
    private final EventLog<?> log;
    private boolean lastBeatFailed;

    Uptime(JdbcClient jdbc, SharedClock clock, EventLog<?> log) {
        this.jdbc = jdbc;
        this.clock = clock;
        this.log = log;
    }

    Duration beat() {
        boolean interrupted = log.appendsHaveFailed() || lastBeatFailed;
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
