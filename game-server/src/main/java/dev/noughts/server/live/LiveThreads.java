package dev.noughts.server.live;

import java.util.concurrent.ScheduledThreadPoolExecutor;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;

/** The few threads that serve every wait and stream: they time them, and write to them without ever blocking on a client. */
@Component
final class LiveThreads implements AutoCloseable {
    final ScheduledThreadPoolExecutor pool = new ScheduledThreadPoolExecutor(4, new CustomizableThreadFactory("live-"));

    LiveThreads() {
        pool.setRemoveOnCancelPolicy(true);
    }

    @Override
    public void close() {
        pool.shutdownNow();
    }
}
