package dev.noughts.log;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** The end of the log, in memory, so that readers who keep up never query the database. */
final class Tail<E> {
    static final int CAPACITY = 8192;

    private final List<LogEntry<E>> ring = new ArrayList<>();
    private long start;
    private volatile long head;

    Tail(long head) {
        this.start = head;
        this.head = head;
    }

    long head() {
        return head;
    }

    /** Takes those entries that continue the tail. After a gap it takes none: the listener fetches what is missing. */
    synchronized void offer(List<LogEntry<E>> entries) {
        long before = head;
        for (LogEntry<E> entry : entries) {
            if (entry.position() == head + 1) {
                if (ring.size() < CAPACITY) {
                    ring.add(entry);
                } else {
                    ring.set(slot(entry.position()), entry);
                }
                head = entry.position();
            }
        }
        if (head > before) {
            notifyAll();
        }
    }

    /** Moves past the next entry without holding it, so that whoever needs it or anything older asks the database. */
    synchronized void skip(long position) {
        if (position == head + 1) {
            ring.clear();
            start = position;
            head = position;
            notifyAll();
        }
    }

    /** The entries after a position; empty if memory does not reach back that far. */
    synchronized Optional<List<LogEntry<E>>> after(long position, int limit) {
        if (position < head - ring.size()) {
            return Optional.empty();
        }
        List<LogEntry<E>> entries = new ArrayList<>();
        for (long next = position + 1; next <= head && entries.size() < limit; next++) {
            entries.add(ring.get(slot(next)));
        }
        return Optional.of(entries);
    }

    synchronized boolean awaitAfter(long position, Duration timeout) throws InterruptedException {
        long deadline = System.nanoTime() + timeout.toNanos();
        while (head <= position) {
            long left = deadline - System.nanoTime();
            if (left <= 0) {
                return false;
            }
            TimeUnit.NANOSECONDS.timedWait(this, left);
        }
        return true;
    }

    private int slot(long position) {
        return (int) ((position - start - 1) % CAPACITY);
    }
}
