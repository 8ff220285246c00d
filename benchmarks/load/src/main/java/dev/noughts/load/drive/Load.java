package dev.noughts.load.drive;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.LongAdder;

/** Clients at work, each on its own thread, until closed. The first failure of any of them fails the measurement. */
public final class Load implements AutoCloseable {
    public static final int GAMES_AT_ONCE = 32;

    private static final Duration RUN_UP = Duration.ofMillis(300);

    private final List<Thread> threads = new ArrayList<>();
    private final LongAdder moves = new LongAdder();
    private final CompletableFuture<Exception> failure = new CompletableFuture<>();
    private volatile boolean closed;

    /** Each client takes its next step as soon as the last is answered. */
    public Load(Client.Factory factory, int clients) {
        for (int i = 0; i < clients; i++) {
            int number = i;
            Thread thread = new Thread(() -> work(factory, number), "client-" + number);
            thread.setDaemon(true);
            threads.add(thread);
        }
        threads.forEach(Thread::start);
    }

    /** Moves a second, with every client connected and under way. */
    public static double peak(Client.Factory factory, Duration time) throws IOException, InterruptedException {
        try (Load load = new Load(factory, GAMES_AT_ONCE)) {
            load.rateOver(RUN_UP);
            return load.rateOver(time);
        }
    }

    /** Lets this much time pass, and returns the moves a second in it. */
    public double rateOver(Duration time) throws IOException, InterruptedException {
        long before = moves();
        long start = System.nanoTime();
        try {
            throw failed(failure.get(time.toNanos(), TimeUnit.NANOSECONDS));
        } catch (ExecutionException e) {
            throw new IllegalStateException(e);
        } catch (TimeoutException nothingFailed) {
            return (moves() - before) * 1e9 / (System.nanoTime() - start);
        }
    }

    public long moves() {
        return moves.sum();
    }

    private void work(Client.Factory factory, int number) {
        try (Client client = factory.connect(number)) {
            while (!closed) {
                client.prepare();
                moves.add(client.step());
            }
        } catch (IOException | RuntimeException e) {
            failure.complete(e);
        }
    }

    private static IOException failed(Exception cause) {
        return new IOException(cause.getMessage(), cause);
    }

    /** Waits for the steps under way, whose answers are checked too. */
    @Override
    public void close() throws IOException {
        closed = true;
        try {
            for (Thread thread : threads) {
                thread.join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        if (failure.isDone()) {
            throw failed(failure.join());
        }
    }
}
