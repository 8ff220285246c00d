package dev.noughts.load.report;

import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.TimeUnit;

/** Says on stderr what is being done, and how long the run has taken. */
public final class Progress {
    private static final long START = System.nanoTime();
    private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(5);

    private final String task;
    private final long total;
    private long lastSaid = System.nanoTime();

    public Progress(String task, long total) {
        this.task = task;
        this.total = total;
    }

    public static void say(String message) {
        Duration time = Duration.ofNanos(System.nanoTime() - START);
        System.err.printf(Locale.ROOT, "%2d:%02d  %s%n", time.toMinutes(), time.toSecondsPart(), message);
    }

    /** Shows a bar, every few seconds. */
    public void reach(long done) {
        if (System.nanoTime() - lastSaid > QUIET_NANOS) {
            lastSaid = System.nanoTime();
            say(String.format(
                    Locale.ROOT, "%s [%-20s] %,d of %,d", task, "#".repeat((int) (20 * done / total)), done, total));
        }
    }
}
