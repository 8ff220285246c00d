package dev.noughts.log;

import dev.noughts.log.work.Failures;
import dev.noughts.log.work.Loop;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Tells the other nodes how far the log has grown. NOTIFY takes a global lock and wakes every listener, so it stays out
 * of the append, and a busy node sends one for many commits.
 */
final class Announcer implements AutoCloseable {
    static final String CHANNEL = "noughts_log";

    private static final Duration SHORTEST_GAP = Duration.ofMillis(10);

    private final Semaphore news = new Semaphore(0);
    private final Loop loop;
    private volatile long head;

    Announcer(JdbcClient jdbc, Failures failures) {
        loop = new Loop("log-announcer", SHORTEST_GAP, failures, () -> {
            news.acquire();
            news.drainPermits();
            try {
                jdbc.sql("select pg_notify(?, ?)")
                        .params(CHANNEL, Long.toString(head))
                        .query(row -> {});
            } catch (DataAccessException e) {
                // So that the next round does not wait for news, and can show that this works again.
                news.release();
                throw e;
            }
        });
        loop.start();
    }

    void announce(long position) {
        head = position;
        news.release();
    }

    @Override
    public void close() {
        loop.stop();
    }
}
