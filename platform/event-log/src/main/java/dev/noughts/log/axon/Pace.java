package dev.noughts.log.axon;

import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Spaces a follower's batches, so that under load one transaction serves many events. After a lull it never waits. */
final class Pace {
    private static final int LARGE_BATCH = 500;

    private final long gapNanos;
    private final long busyGapNanos;
    private final Semaphore hurried = new Semaphore(0);
    private long last;

    Pace(Duration gap, Duration afterLargeBatch) {
        this.busyGapNanos = afterLargeBatch.toNanos();
        this.gapNanos = gap.toNanos();
        this.last = System.nanoTime() - gapNanos;
    }

    void await(int eventsBefore) throws InterruptedException {
        long gap = eventsBefore < LARGE_BATCH ? gapNanos : busyGapNanos;
        if (hurried.tryAcquire(last + gap - System.nanoTime(), TimeUnit.NANOSECONDS)) {
            hurried.drainPermits();
        }
        last = System.nanoTime();
    }

    /** Cuts the present or next wait short, because someone is waiting for the result. */
    void hurry() {
        if (hurried.availablePermits() == 0) {
            hurried.release();
        }
    }
}
