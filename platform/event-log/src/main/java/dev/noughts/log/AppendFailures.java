package dev.noughts.log;

import dev.noughts.log.sql.Outages;
import dev.noughts.log.work.Failures;
import java.net.SocketTimeoutException;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Whether this node's appends are failing, and why. */
final class AppendFailures {
    private static final String NAME = "appends";

    private final JdbcClient jdbc;
    private final Failures failures;
    private final AtomicLong count = new AtomicLong();
    private final AtomicLong noticed = new AtomicLong();
    private volatile boolean failing;

    AppendFailures(JdbcClient jdbc, Failures failures) {
        this.jdbc = jdbc;
        this.failures = failures;
    }

    void began(Throwable failure) {
        count.incrementAndGet();
        Throwable cause = isTimeout(failure) && standbyIsAwaited()
                ? new LogUnavailable("A commit is waiting for a synchronous standby", null)
                : failure;
        synchronized (this) {
            failing = true;
            failures.began(NAME, cause);
        }
    }

    synchronized void ended() {
        if (failing) {
            failing = false;
            failures.ended(NAME);
        }
    }

    boolean areGoingOn() {
        return failing;
    }

    boolean sinceLastAsked() {
        long now = count.get();
        return noticed.getAndSet(now) != now || failing;
    }

    long count() {
        return count.get();
    }

    private static boolean isTimeout(Throwable failure) {
        Throwable cause = NestedExceptionUtils.getMostSpecificCause(failure);
        return cause instanceof TimeoutException
                || cause instanceof SocketTimeoutException
                || Outages.isLockTimeout(cause);
    }

    // That commit holds the log's lock, so all that the others see of it is a timeout.
    private boolean standbyIsAwaited() {
        try {
            return jdbc.sql("""
                            select exists (select from pg_stat_activity
                                           where wait_event = 'SyncRep' and datname = current_database() and usename = user
                                             and query_start < now() - interval '1 second')
                            """).query(Boolean.class).single();
        } catch (DataAccessException awayAltogether) {
            return false;
        }
    }
}
