package dev.noughts.log.work;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** A thread that repeats a step that blocks until it has work. A failing step is reported, and tried again. */
public final class Loop implements Worker {

    private static final Duration AFTER_FAILURE = Duration.ofMillis(250);
    private static final Duration TIME_TO_STOP = Duration.ofSeconds(5);

    private final Duration pause;
    private final Failures failures;
    private final Step step;
    private final Thread thread;
    private volatile boolean stopped;

    /** One round of work. */
    public interface Step {
        void run() throws Exception;
    }

    public Loop(String name, Duration pause, Failures failures, Step step) {
        this.pause = pause;
        this.failures = failures;
        this.step = step;
        this.thread = new Thread(this::run, name);
        thread.setDaemon(true);
    }

    /** @deprecated Give the node's {@link Failures}. */
    @Deprecated
    public Loop(String name, Duration pause, Step step) {
        this(name, pause, new Failures(), step);
    }

    @Override
    public void start() {
        thread.start();
    }

    @Override
    public void stop() {
        stopped = true;
        thread.interrupt();
        try {
            thread.join(TIME_TO_STOP.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Why the last round failed, if it did. */
    public Optional<String> failure() {
        return failures.of(thread.getName());
    }

    private void run() {
        try {
            while (!stopped) {
                TimeUnit.NANOSECONDS.sleep((failures.watch(thread.getName(), step) ? pause : AFTER_FAILURE).toNanos());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
