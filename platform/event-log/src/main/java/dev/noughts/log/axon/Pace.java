package dev.noughts.log.axon;

import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Spaces a follower's batches, so that under load one transaction serves many events. After a lull it never waits. */
final class Pace {
    private final long gapNanos;
    private final Semaphore hurried = new Semaphore(0);
    private long last;

    Pace(Duration gap) {
        this.gapNanos = gap.toNanos();
        this.last = System.nanoTime() - gapNanos;
    }

    void await() throws InterruptedException {
        if (hurried.tryAcquire(last + gapNanos - System.nanoTime(), TimeUnit.NANOSECONDS)) {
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
