package dev.noughts.log;

import dev.noughts.log.work.Loop;
import java.time.Duration;
import java.util.concurrent.Semaphore;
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

    Announcer(JdbcClient jdbc) {
        loop = new Loop("log-announcer", SHORTEST_GAP, () -> {
            news.acquire();
            news.drainPermits();
            jdbc.sql("select pg_notify(?, ?)")
                    .params(CHANNEL, Long.toString(head))
                    .query(row -> {});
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
