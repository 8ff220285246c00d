package dev.noughts.log.work;

import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Lets a few callers work at once, in the order in which they came, and sends away those who would wait too long. */
public final class Gate {
    private static final int MOST_WAITING = 200;

    private final Semaphore places;
    private final Duration patience;
    private final Supplier<RuntimeException> busy;

    public Gate(int atOnce, Duration patience, Supplier<RuntimeException> busy) {
        this.places = new Semaphore(atOnce, true);
        this.patience = patience;
        this.busy = busy;
    }

    public <T> T pass(Supplier<T> work) {
        try {
            if (places.getQueueLength() >= MOST_WAITING
                    || !places.tryAcquire(patience.toMillis(), TimeUnit.MILLISECONDS)) {
                throw busy.get();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw busy.get();
        }
        try {
            return work.get();
        } finally {
            places.release();
        }
    }
}
