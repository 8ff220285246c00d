package dev.noughts.server.live;

import java.util.concurrent.BlockingDeque;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;

/** The few threads that serve every wait and stream: they time them, and write to them without ever blocking on a client. */
@Component
final class LiveThreads implements AutoCloseable {
    final ScheduledThreadPoolExecutor pool = new ScheduledThreadPoolExecutor(4, new CustomizableThreadFactory("live-"));
    private final BlockingDeque<Runnable> turns = new LinkedBlockingDeque<>();
    private final ThreadPoolExecutor longPasts =
            new ThreadPoolExecutor(2, 2, 0, TimeUnit.SECONDS, turns, new CustomizableThreadFactory("past-"));

    LiveThreads() {
        pool.setRemoveOnCancelPolicy(true);
        longPasts.prestartAllCoreThreads();
    }

    /**
     * Long pasts have their own two threads, so that few are in memory at once and they hold up nothing that is live.
     * The latest to ask goes first, or a client that reads would wait for a whole crowd that does not.
     */
    void writeLongPast(Runnable turn, boolean again) {
        if (again) {
            turns.addLast(turn);
        } else {
            turns.addFirst(turn);
        }
    }

    @Override
    public void close() {
        pool.shutdownNow();
        longPasts.shutdownNow();
    }
}
