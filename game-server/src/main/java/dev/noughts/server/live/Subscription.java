package dev.noughts.server.live;

import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.log.work.Failures;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Plays a script to one client, in turns that never block and never overlap. A client that lets too many live frames
 * pile up is dropped; it can resume.
 */
public final class Subscription {
    private static final int WRITES_PER_TURN = 250;

    private final LiveThreads threads;
    private final Failures failures;
    private final CompletableFuture<@Nullable Void> closed = new CompletableFuture<>();
    // Above zero while a turn is due or running, and until there is an outlet.
    private final AtomicInteger wakeUps = new AtomicInteger(1);
    private @Nullable Playback<?> playback;
    private @Nullable Outlet outlet;
    private CompletableFuture<?> written = CompletableFuture.completedFuture(null);
    private volatile boolean dropped;

    /** Where the messages go. Nothing here may block. */
    public interface Outlet {
        /** Begins a write of what is due, for which it takes messages until there is none; null if nothing is due. */
        @Nullable
        CompletableFuture<?> write(Supplier<Script.@Nullable Message> messages);

        /** The subscription was dropped during a write that the client is not taking. */
        void cut();

        /** The subscription is over, and its last write is done or has failed. */
        void end(CompletableFuture<?> lastWrite);
    }

    Subscription(LiveThreads threads, Failures failures) {
        this.threads = threads;
        this.failures = failures;
    }

    void begin(Playback<?> messages) {
        playback = messages;
    }

    /** Whether its game or tournament is over, and the client has all of it. */
    public boolean isComplete() {
        return requireNonNull(playback).isComplete();
    }

    public void playTo(Outlet client) {
        outlet = client;
        schedule(false);
    }

    public void drop() {
        dropped = true;
        wake();
    }

    public void whenClosed(Runnable action) {
        var unused = closed.thenRun(action);
    }

    /** Lets go of everything. Also for one that was never played. */
    void close() {
        closed.complete(null);
    }

    void wake() {
        if (wakeUps.getAndIncrement() == 0) {
            schedule(false);
        }
    }

    private void schedule(boolean again) {
        if (requireNonNull(playback).isInLongPast()) {
            threads.writeLongPast(this::takeTurn, again);
        } else {
            threads.pool.execute(this::takeTurn);
        }
    }

    private void takeTurn() {
        Playback<?> playing = requireNonNull(playback);
        Outlet client = requireNonNull(outlet);
        int seen = wakeUps.get();
        boolean usedUp = writeWhatIsDue(playing, client);
        playing.rest();
        if (written.isCompletedExceptionally() || (written.isDone() && (dropped || playing.hasEnded()))) {
            // Its wake-ups stay above zero, so this turn is the last.
            close();
            client.end(written);
            return;
        }
        if (dropped && !written.isDone()) {
            client.cut();
        }
        if (usedUp || wakeUps.addAndGet(-seen) > 0) {
            schedule(usedUp);
        }
    }

    /** True if it stopped only to let others have their turn. */
    private boolean writeWhatIsDue(Playback<?> playing, Outlet client) {
        for (int writes = 0; writes < WRITES_PER_TURN; writes++) {
            boolean ready = !dropped && written.isDone() && !written.isCompletedExceptionally();
            CompletableFuture<?> write = ready ? write(playing, client) : null;
            if (write == null) {
                return false;
            }
            written = write;
            if (!write.isDone()) {
                var unused = write.whenComplete((done, failure) -> wake());
            }
        }
        return true;
    }

    private @Nullable CompletableFuture<?> write(Playback<?> playing, Outlet client) {
        try {
            return client.write(playing::next);
        } catch (RuntimeException e) {
            if (!(e instanceof Refusal)) {
                failures.happened("streams", e);
            }
            dropped = true;
            return null;
        }
    }
}
