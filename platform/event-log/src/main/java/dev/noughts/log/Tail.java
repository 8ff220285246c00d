package dev.noughts.log;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The end of the log in one era, in memory, so that readers who keep up never query the database. */
final class Tail<E> {
    static final int CAPACITY = 8192;

    private final List<LogEntry<E>> ring = new ArrayList<>();
    private final Era era;
    private final Landmark first;
    private long start;
    private volatile long head;
    private volatile Landmark newest;
    private boolean ended;

    Tail(Era era, Landmark newest) {
        this.era = era;
        this.first = newest;
        this.newest = newest;
        this.start = newest.position();
        this.head = start;
    }

    Era era() {
        return era;
    }

    /** The last event that this node has seen, which may be beyond a gap. */
    Landmark newest() {
        return newest;
    }

    private void see(Landmark landmark) {
        if (landmark.position() > newest.position()) {
            newest = landmark;
        }
    }

    /** The events that it remembers, oldest first. */
    synchronized List<Landmark> landmarks() {
        Stream<Landmark> before =
                head - ring.size() == first.position() && first.position() > 0 ? Stream.of(first) : Stream.empty();
        return Stream.concat(before, Stream.concat(ring.stream().map(Landmark::of), Stream.of(newest)))
                .sorted(Comparator.comparingLong(Landmark::position))
                .toList();
    }

    /** Sends away whoever waits for more. */
    synchronized void end() {
        ended = true;
        notifyAll();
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
        if (!entries.isEmpty()) {
            see(Landmark.of(entries.get(entries.size() - 1)));
        }
        if (head > before) {
            notifyAll();
        }
    }

    /** Moves past the next entry without holding it, so that whoever needs it or anything older asks the database. */
    synchronized void skip(Landmark entry) {
        see(entry);
        long position = entry.position();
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
        for (long last = position; last < head && entries.size() < limit; last++) {
            entries.add(ring.get(slot(last + 1)));
        }
        return Optional.of(entries);
    }

    synchronized boolean awaitAfter(long position, Duration timeout) throws InterruptedException {
        long deadline = System.nanoTime() + timeout.toNanos();
        while (head <= position) {
            long left = deadline - System.nanoTime();
            if (left <= 0 || ended) {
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
