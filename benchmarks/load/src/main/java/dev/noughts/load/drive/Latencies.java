package dev.noughts.load.drive;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.HdrHistogram.ConcurrentHistogram;
import org.HdrHistogram.Histogram;

/** Times, read back in milliseconds. Any thread may record. */
public final class Latencies {
    private final Histogram micros = new ConcurrentHistogram(3);

    public void record(Duration time) {
        micros.recordValue(time.toNanos() / 1000);
    }

    public double percentile(double percent) {
        return micros.getValueAtPercentile(percent) / 1000.0;
    }

    /**
     * Takes steps on a fixed schedule, timing each from when it was due rather than from when it was sent. A stall
     * therefore counts against every step that it delays, and no step is skipped.
     */
    public static Latencies atRate(Client.Factory factory, int clients, double perSecond, Duration time)
            throws IOException, InterruptedException {
        Latencies latencies = new Latencies();
        long steps = Math.max(1, Math.round(perSecond * time.toMillis() / 1000));
        AtomicLong taken = new AtomicLong();
        AtomicInteger unready = new AtomicInteger(clients);
        CompletableFuture<Long> start = new CompletableFuture<>();
        Together.run(clients, number -> {
            try (Client client = factory.connect(number)) {
                client.prepare();
                if (unready.decrementAndGet() == 0) {
                    start.complete(System.nanoTime());
                }
                long first = start.join();
                for (long step = taken.getAndIncrement(); step < steps; step = taken.getAndIncrement()) {
                    long due = first + Math.round(step * 1e9 / perSecond);
                    sleepUntil(due);
                    client.step();
                    latencies.record(Duration.ofNanos(System.nanoTime() - due));
                    client.prepare();
                }
            } finally {
                // After a failure, the others must neither wait for this client nor go on without it.
                taken.set(steps);
                start.complete(System.nanoTime());
            }
        });
        return latencies;
    }

    private static void sleepUntil(long due) {
        for (long left = due - System.nanoTime(); left > 0; left = due - System.nanoTime()) {
            LockSupport.parkNanos(left);
        }
    }
}
