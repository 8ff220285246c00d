package dev.noughts.log.axon;

import dev.noughts.log.Era;
import dev.noughts.log.EventTable;
import dev.noughts.log.work.Failures;
import dev.noughts.log.work.Worker;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.axonframework.eventhandling.TrackingEventProcessor;

/**
 * A projection or saga that follows the log, on whichever node holds its claim. Each batch commits together with its
 * position. A batch that fails is tried again for ever and never skipped.
 */
public final class Follower implements Worker {
    private static final long LONGEST_BACK_OFF_MILLIS = 1000;
    private static final long LONGEST_POLL_MILLIS = 20;

    private final TrackingEventProcessor processor;
    private final Pace pace;
    private final PositionStore positions;
    private final EventTable events;
    private final Failures failures;

    Follower(
            TrackingEventProcessor.Builder builder,
            Pace pace,
            PositionStore positions,
            EventTable events,
            Failures failures) {
        this.processor = new TrackingEventProcessor(builder) {
            // Axon backs off for up to a minute, which would outlast the outage that caused it.
            @Override
            protected void doSleepFor(long millis) {
                super.doSleepFor(Math.min(millis, LONGEST_BACK_OFF_MILLIS));
            }
        };
        this.pace = pace;
        this.positions = positions;
        this.events = events;
        this.failures = failures;
    }

    public String name() {
        return processor.getName();
    }

    public long position() {
        return positions.position(name());
    }

    /** The era of the batch under way. Only its handlers may ask. */
    public Era era() {
        return positions.era(name());
    }

    /** Whether this node holds its claim, as far as it knows. */
    public boolean runsHere() {
        return !processor.processingStatus().isEmpty();
    }

    /** Why it is stuck, if it is stuck on this node. */
    public Optional<Throwable> error() {
        return failures.causeOf(name());
    }

    /** Waits until it has handled all that is committed now; false if it has not within the time. */
    public boolean awaitCaughtUp(Duration patience) {
        long head = events.head();
        long deadline = System.nanoTime() + patience.toNanos();
        for (long poll = 1;
                positions.reached(name()).orElse(-1L) < head;
                poll = Math.min(poll + 1, LONGEST_POLL_MILLIS)) {
            if (System.nanoTime() - deadline > 0) {
                return false;
            }
            pace.hurry();
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(poll));
        }
        return true;
    }

    @Override
    public void start() {
        processor.start();
    }

    @Override
    public void stop() {
        processor.shutDown();
    }
}
