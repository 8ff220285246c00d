package dev.noughts.server.socket;

import static java.util.Objects.requireNonNullElseGet;

import dev.noughts.server.limits.HeapRoom;
import dev.noughts.server.web.LoadShedder;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Executor;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * The threads that carry out sockets' requests, and the heap for those that wait. One sender may have a quarter of each,
 * so that many sockets of one player or address do not keep everyone else waiting.
 */
@Component
final class FairThreads implements AutoCloseable {
    // A command holds its thread until it is committed, so this is also the most that sockets put into one commit.
    private static final int THREADS = 128;
    private static final int SHARES = 4;

    private final QueuedThreadPool pool = new QueuedThreadPool(THREADS, 2);
    private final long capacity = HeapRoom.backlogBytes();
    private final Map<Object, Share> shares = new HashMap<>();
    private long held;

    private static final class Share {
        final Queue<Runnable> waiting = new ArrayDeque<>(1);
        int running;
        long held;
    }

    FairThreads() {
        pool.setName("socket");
        pool.setReservedThreads(0);
        LifeCycle.start(pool);
    }

    /** Takes room for one request, or refuses it. The executor must be given exactly one task. */
    synchronized Executor admit(Object sender, int bytes) {
        Share share = requireNonNullElseGet(shares.get(sender), Share::new);
        if (held + bytes > capacity || share.held + bytes > capacity / SHARES) {
            throw LoadShedder.overloaded();
        }
        shares.put(sender, share);
        share.held += bytes;
        held += bytes;
        return task -> start(share, () -> {
            try {
                task.run();
            } finally {
                Optional.ofNullable(finish(sender, share, bytes)).ifPresent(pool::execute);
            }
        });
    }

    private void start(Share share, Runnable task) {
        synchronized (this) {
            if (share.running == THREADS / SHARES) {
                share.waiting.add(task);
                return;
            }
            share.running++;
        }
        pool.execute(task);
    }

    /** Gives the sender's next task, which queues behind everyone else's. */
    private synchronized @Nullable Runnable finish(Object sender, Share share, int bytes) {
        held -= bytes;
        share.held -= bytes;
        if (share.held == 0) {
            shares.remove(sender);
        }
        if (share.waiting.isEmpty()) {
            share.running--;
        }
        return share.waiting.poll();
    }

    @Override
    public void close() {
        LifeCycle.stop(pool);
    }
}
