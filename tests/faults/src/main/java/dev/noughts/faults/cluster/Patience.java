package dev.noughts.faults.cluster;

import java.time.Duration;
import java.util.concurrent.Callable;
import org.awaitility.Awaitility;

/** Waiting. The limit only ends a test that would hang, so it is far above any time that the service promises. */
public final class Patience {
    public static final Duration LIMIT = Duration.ofMinutes(3);

    private Patience() {}

    /** Returns how long it took. */
    public static Duration until(String what, Callable<Boolean> condition) {
        long started = System.nanoTime();
        Awaitility.await(what)
                .pollInSameThread()
                .dontCatchUncaughtExceptions()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(25))
                .atMost(LIMIT)
                .until(condition);
        return Duration.ofNanos(System.nanoTime() - started);
    }

    /** For the length of a fault or a client's back-off, never for a result. */
    public static void pause(Duration time) {
        try {
            Thread.sleep(time.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("Interrupted", e);
        }
    }
}
