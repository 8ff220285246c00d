package dev.noughts.webhooks;

import dev.noughts.log.EraEnded;
import dev.noughts.log.EventLog;
import dev.noughts.log.work.Background;
import dev.noughts.log.work.Failures;
import dev.noughts.log.work.Loop;
import dev.noughts.log.work.Worker;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/**
 * Claims webhooks for this node, and gives each a thread, so that no receiver holds up another. A receiver's failure is
 * its webhook's, and leaves the node healthy; only failing to read or note what is sent is the node's.
 */
@Component
public final class Dispatcher implements Worker {
    private static final Duration BETWEEN_ROUNDS = Duration.ofMillis(500);

    private final EventLog<?> log;
    private final Claims claims;
    private final Courier courier;
    private final Failures failures;
    private final Loop loop;
    private final Semaphore changes = new Semaphore(0);
    private final Map<UUID, Thread> serving = new ConcurrentHashMap<>();

    Dispatcher(EventLog<?> log, Claims claims, Courier courier, Failures failures) {
        this.log = log;
        this.claims = claims;
        this.courier = courier;
        this.failures = failures;
        this.loop = new Loop("webhook-claims", Duration.ZERO, failures, this::dispatch);
    }

    @Bean
    Background dispatching() {
        return new Background(Background.COMMAND, List.of(this));
    }

    /** Has this node look at the webhooks now, without waiting for its next round. */
    public void wake() {
        changes.release();
    }

    @Override
    public void start() {
        loop.start();
    }

    /** An attempt that is under way is dropped, and made again by the next node to claim its webhook. */
    @Override
    public void stop() {
        loop.stop();
        serving.values().forEach(Thread::interrupt);
    }

    private void dispatch() throws InterruptedException {
        if (changes.tryAcquire(BETWEEN_ROUNDS.toMillis(), TimeUnit.MILLISECONDS)) {
            changes.drainPermits();
        }
        // Before the claims are read, so that a new thread starts from where the last one ended.
        serving.values().removeIf(thread -> !thread.isAlive());
        List<Claim> held = claims.take(log.latestEra());
        serving.forEach((webhook, thread) -> {
            if (held.stream().noneMatch(claim -> claim.webhook().equals(webhook))) {
                thread.interrupt();
            }
        });
        held.forEach(claim -> serving.computeIfAbsent(claim.webhook(), webhook -> startServing(claim)));
    }

    private Thread startServing(Claim claim) {
        Thread thread = new Thread(() -> serve(claim), "webhook-" + claim.webhook());
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    private void serve(Claim claim) {
        try {
            courier.serve(claim);
        } catch (InterruptedException | EraEnded over) {
            // Whichever node claims it next starts from the stored position.
        } catch (RuntimeException e) {
            if (!Thread.currentThread().isInterrupted()) {
                failures.happened("webhooks", e);
            }
        }
    }
}
