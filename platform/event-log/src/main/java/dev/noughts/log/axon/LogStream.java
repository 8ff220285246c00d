package dev.noughts.log.axon;

import dev.noughts.log.EventLog;
import dev.noughts.log.LogEntry;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.axonframework.common.stream.BlockingStream;
import org.axonframework.eventhandling.TrackedEventMessage;
import org.axonframework.eventhandling.TrackingToken;
import org.jspecify.annotations.Nullable;

/** A reader's place in the log. It refills only when asked to wait, so one fill is one batch of its processor. */
final class LogStream implements BlockingStream<TrackedEventMessage<?>> {
    static final int BATCH = 4000;

    private final EventLog<?> log;
    private final Pace pace;
    private final Predicate<Class<?>> handled;
    private final Consumer<RuntimeException> onFailure;
    private final Deque<TrackedEventMessage<?>> ready = new ArrayDeque<>();
    private long position;
    private int lastFill;

    LogStream(
            EventLog<?> log,
            @Nullable TrackingToken token,
            Pace pace,
            Predicate<Class<?>> handled,
            Consumer<RuntimeException> onFailure) {
        this.handled = handled;
        this.onFailure = onFailure;
        this.log = log;
        this.pace = pace;
        this.position = Messages.position(token);
    }

    @Override
    public Optional<TrackedEventMessage<?>> peek() {
        return Optional.ofNullable(ready.peek());
    }

    @Override
    public boolean hasNextAvailable(int timeout, TimeUnit unit) throws InterruptedException {
        if (ready.isEmpty() && timeout > 0 && log.awaitAfter(position, Duration.of(timeout, unit.toChronoUnit()))) {
            if (log.knownHead() - position < BATCH) {
                pace.await(lastFill);
            }
            List<? extends LogEntry<?>> fill = read();
            lastFill = fill.size();
            // If the reader handles none of them, the last is enough to move its position.
            boolean idle = lastFill > 1
                    && fill.stream()
                            .noneMatch(entry -> handled.test(entry.event().getClass()));
            for (LogEntry<?> entry : idle ? fill.subList(lastFill - 1, lastFill) : fill) {
                ready.add(Messages.of(entry));
                position = entry.position();
            }
        }
        return !ready.isEmpty();
    }

    @Override
    public TrackedEventMessage<?> nextAvailable() throws InterruptedException {
        while (!hasNextAvailable(1, TimeUnit.MINUTES)) {
            // Blocks until there is one.
        }
        return ready.remove();
    }

    @Override
    public void close() {
        ready.clear();
    }

    private List<? extends LogEntry<?>> read() {
        try {
            return log.after(position, BATCH);
        } catch (RuntimeException e) {
            onFailure.accept(e);
            throw e;
        }
    }
}
