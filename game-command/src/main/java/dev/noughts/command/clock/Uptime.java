package dev.noughts.command.clock;

import dev.noughts.command.game.UptimeSource;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.rules.Expiry;
import dev.noughts.log.EventLog;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import org.springframework.jdbc.core.SqlTypeValue;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * How long players have been able to move without a break, on any node. Nodes share one heartbeat; a pause in it, or a
 * failure to write it or to append, is an outage. So is an empty log, so that the games of an import get their grace.
 */
@Component
public final class Uptime implements UptimeSource {
    private static final String LONGEST_PAUSE = "interval '1.5 seconds'";

    private static final String BEAT = """
            update uptime
            set since = case when :interrupted or alive_at < beat.at - %1$s
                                  or since > beat.at + %1$s
                                  or (select max(position) from event) is null
                             then beat.at else since end,
                alive_at = beat.at
            from (select :now::timestamptz as at) beat
            returning (extract(epoch from alive_at - since) * 1000)::bigint
            """.formatted(LONGEST_PAUSE);

    private static final String SO_FAR = """
            select case when alive_at < now - %s then 0 else (extract(epoch from now - since) * 1000)::bigint end
            from uptime, (select ?::timestamptz as now) asked
            """.formatted(LONGEST_PAUSE);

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

    @Override
    public Duration soFar() {
        return Duration.ofMillis(jdbc.sql(SO_FAR)
                .param(Timestamp.from(clock.instant()))
                .query(Long.class)
                .single());
    }

    /** Until when the last outage holds the game's timeout back, if that is after its deadline. */
    public Optional<Instant> graceUntil(GameState game) {
        Instant deadline = game.deadline();
        return deadline == null
                ? Optional.empty()
                : jdbc.sql("select since from uptime")
                        .query((row, number) -> row.getTimestamp(1).toInstant().plus(Expiry.grace(game)))
                        .optional()
                        .filter(deadline::isBefore);
    }
}
