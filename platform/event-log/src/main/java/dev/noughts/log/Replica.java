package dev.noughts.log;

import dev.noughts.log.work.Failures;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;

/** A streaming replica, which is read only when it has everything that the primary had committed a moment before. */
public final class Replica {
    private static final String NAME = "replica";
    private static final long PATIENCE_NANOS = TimeUnit.MILLISECONDS.toNanos(50);
    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(1);
    private static final long REST_NANOS = TimeUnit.SECONDS.toNanos(1);

    // WAL positions compare only within one history. A replica that has the primary's stamp is in the primary's.
    private static final String SIGN =
            "update log_epoch set stamp = log_server() where stamp is distinct from log_server()";
    private static final String PROGRESS = """
            select log_server() as server, pg_current_wal_flush_lsn()::text as position,
                   (stamp = log_server()) is true as signed from log_epoch
            """;
    private static final String HAS_REACHED = """
            select (stamp = ? and (not pg_is_in_recovery() or pg_last_wal_replay_lsn() >= ?::pg_lsn)) is true from log_epoch
            """;

    private final JdbcClient primary;
    private final JdbcClient replica;
    // Its own, since a node whose replica is away is healthy.
    private final Failures failures = new Failures();
    private final AtomicLong restsUntil = new AtomicLong(System.nanoTime());
    private volatile boolean resting;

    private record Progress(String server, String position, boolean signed) {}

    public Replica(JdbcClient primary, JdbcClient replica) {
        this.primary = primary;
        this.replica = replica;
    }

    /** The query's answer; empty if the replica lags or is away, and it is then left alone for a second. */
    public <T> Optional<T> read(Function<JdbcClient, T> query) {
        if (resting && !isTimeToTryAgain()) {
            return Optional.empty();
        }
        Progress wanted = progress();
        try {
            if (reaches(wanted)) {
                T answer = query.apply(replica);
                resting = false;
                failures.ended(NAME);
                return Optional.of(answer);
            }
            failures.began(NAME, new LogUnavailable("It lags, or does not follow the primary", null));
        } catch (DataAccessException e) {
            failures.began(NAME, e);
        }
        restsUntil.set(System.nanoTime() + REST_NANOS);
        resting = true;
        return Optional.empty();
    }

    /** Why the last read could not use it. */
    public Optional<String> failure() {
        return failures.of(NAME);
    }

    private boolean isTimeToTryAgain() {
        long until = restsUntil.get();
        long now = System.nanoTime();
        return now - until >= 0 && restsUntil.compareAndSet(until, now + REST_NANOS);
    }

    private Progress progress() {
        Progress progress = primary.sql(PROGRESS).query(Progress.class).single();
        if (progress.signed()) {
            return progress;
        }
        primary.sql(SIGN).update();
        return primary.sql(PROGRESS).query(Progress.class).single();
    }

    private boolean reaches(Progress wanted) {
        long deadline = System.nanoTime() + PATIENCE_NANOS;
        while (!replica.sql(HAS_REACHED)
                .params(wanted.server(), wanted.position())
                .query(Boolean.class)
                .single()) {
            if (System.nanoTime() - deadline > 0) {
                return false;
            }
            LockSupport.parkNanos(POLL_NANOS);
        }
        return true;
    }
}
