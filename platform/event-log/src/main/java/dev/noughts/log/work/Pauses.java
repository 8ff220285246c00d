package dev.noughts.log.work;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** Waiting out a time that another part relies on. */
public final class Pauses {

    private Pauses() {}

    /** An interrupt does not cut it short. */
    public static void of(Duration time) {
        long until = System.nanoTime() + time.toNanos();
        while (System.nanoTime() - until < 0) {
            LockSupport.parkNanos(until - System.nanoTime());
        }
    }
}
