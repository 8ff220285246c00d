package dev.noughts.server.lifecycle;

import dev.noughts.log.work.Background;
import dev.noughts.log.work.Worker;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.springframework.context.SmartLifecycle;
import org.springframework.core.env.Environment;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;
import org.springframework.stereotype.Component;

/**
 * Runs the background work of this node's roles. It starts once the port is open and stops before it closes, so the
 * clocks run only while players can move, and other nodes take over while this one finishes its requests.
 */
@Component
final class Workers implements SmartLifecycle {
    private final List<Worker> workers;
    private volatile boolean running;

    private final ThreadPoolTaskScheduler scheduler;

    Workers(List<Background> beans, ThreadPoolTaskScheduler scheduler, Environment environment) {
        this.scheduler = scheduler;
        workers = beans.stream()
                .filter(bean -> environment.matchesProfiles(bean.role()))
                .<Worker>flatMap(bean -> bean.workers().stream())
                .toList();
    }

    @Override
    public void start() {
        workers.forEach(Worker::start);
        running = true;
    }

    @Override
    public void stop() {
        running = false;
        // Spring would let a round go on after the port has closed.
        scheduler.getScheduledExecutor().shutdownNow();
        CompletableFuture.allOf(workers.stream()
                        .map(worker -> CompletableFuture.runAsync(worker::stop, task -> new Thread(task).start()))
                        .toArray(CompletableFuture[]::new))
                .join();
    }

    @Override
    public boolean isRunning() {
        return running;
    }
}
