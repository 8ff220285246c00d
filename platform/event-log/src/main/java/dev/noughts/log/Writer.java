package dev.noughts.log;

import dev.noughts.log.work.Failures;
import dev.noughts.log.work.Loop;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** Group commit: whatever queued up during one call to the database goes into the next, and shares its flush. */
final class Writer<E> implements AutoCloseable {
    private static final int LARGEST_BATCH = 256;
    private static final int MOST_WAITING = 4096;

    private static final Duration PATIENCE = Duration.ofSeconds(5);
    private static final long REHEARSAL_GAP_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    private final BlockingQueue<Append<E>> waiting = new ArrayBlockingQueue<>(MOST_WAITING);
    private final List<Append<E>> held = new ArrayList<>();
    private final AppendCall call;
    private final Supplier<Era> era;
    private final AppendFailures appendFailures;
    private final BiConsumer<Era, List<LogEntry<E>>> onStored;
    private final Loop loop;
    private long lastFailed;

    Writer(
            Node node,
            Supplier<Era> era,
            AppendFailures appendFailures,
            Failures failures,
            BiConsumer<Era, List<LogEntry<E>>> onStored) {
        this.call = new AppendCall(node);
        this.era = era;
        this.appendFailures = appendFailures;
        this.onStored = onStored;
        this.lastFailed = System.nanoTime();
        this.loop = new Loop("log-writer", Duration.ZERO, failures, this::writeNextBatch);
        loop.start();
    }

    void write(Append<E> append) {
        if (!waiting.offer(append)) {
            throw new LogUnavailable("Too many appends are waiting", null);
        }
        switch (await(append.outcome())) {
            case STORED -> {}
            case STREAM_MOVED -> throw new StreamMoved(append.stream(), append.version());
            case KEY_USED -> throw new KeyUsed();
            case ERA_ENDED -> throw new EraEnded();
        }
    }

    private Append.Outcome await(CompletableFuture<Append.Outcome> outcome) {
        try {
            return outcome.get(PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            throw new LogUnavailable("The append failed", e.getCause());
        } catch (TimeoutException e) {
            outcome.cancel(false);
            LogUnavailable late = new LogUnavailable("The database did not answer in time", e);
            if (!appendFailures.areGoingOn()) {
                appendFailures.began(late);
            }
            throw late;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new LogUnavailable("Interrupted", e);
        } finally {
            // An append that nobody waits for any more is dropped if it has not been sent.
            outcome.cancel(false);
        }
    }

    private void writeNextBatch() throws InterruptedException {
        // A node that is taken out of service gets no commands to show that it has recovered.
        if (appendFailures.areGoingOn() && System.nanoTime() - lastFailed > REHEARSAL_GAP_NANOS) {
            rehearse();
        }
        if (held.isEmpty()) {
            Optional.ofNullable(waiting.poll(REHEARSAL_GAP_NANOS, TimeUnit.NANOSECONDS))
                    .ifPresent(held::add);
        }
        waiting.drainTo(held, LARGEST_BATCH - held.size());
        List<Append<E>> batch = takeIndependent();
        if (!batch.isEmpty()) {
            store(batch);
        }
    }

    private void rehearse() {
        try {
            call.rehearse(era.get());
            appendFailures.ended();
        } catch (SQLException e) {
            failed(e);
        }
    }

    private void failed(SQLException e) {
        appendFailures.began(e);
        lastFailed = System.nanoTime();
    }

    // The database checks each append against what was committed before the batch, so rivals go in separate batches.
    private List<Append<E>> takeIndependent() {
        List<Append<E>> candidates = List.copyOf(held);
        held.clear();
        List<Append<E>> batch = new ArrayList<>();
        Set<UUID> streamsAndKeys = new HashSet<>();
        for (Append<E> append : candidates) {
            RequestKey key = append.key();
            if (!append.outcome().isDone()) {
                boolean independent = (batch.isEmpty() || batch.get(0).era().equals(append.era()))
                        && streamsAndKeys.add(append.stream())
                        && (key == null || streamsAndKeys.add(key.id()));
                (independent ? batch : held).add(append);
            }
        }
        return batch;
    }

    private void store(List<Append<E>> batch) {
        try {
            report(batch, call.execute(batch.get(0).era(), batch));
        } catch (SQLException e) {
            if (batch.size() > 1 && isAboutTheData(e)) {
                batch.forEach(append -> store(List.of(append)));
            } else {
                failed(e);
                batch.forEach(append -> append.outcome().completeExceptionally(e));
            }
        }
    }

    private void report(List<Append<E>> batch, AppendCall.Result result) {
        List<LogEntry<E>> stored = new ArrayList<>();
        for (int i = 0; i < batch.size(); i++) {
            Append<E> append = batch.get(i);
            if (result.outcomes().get(i) == Append.Outcome.STORED) {
                for (int n = 0; n < append.events().size(); n++) {
                    stored.add(append.entry(n, result.head() + stored.size() + 1));
                }
            }
        }
        if (!stored.isEmpty()) {
            appendFailures.ended();
            onStored.accept(batch.get(0).era(), stored);
        }
        for (int i = 0; i < batch.size(); i++) {
            batch.get(i).outcome().complete(result.outcomes().get(i));
        }
    }

    // SQLSTATE classes 22 and 23: the call was rolled back because of one append's content.
    private static boolean isAboutTheData(SQLException e) {
        String state = String.valueOf(e.getSQLState());
        return state.startsWith("22") || state.startsWith("23");
    }

    @Override
    public void close() {
        loop.stop();
        call.close();
    }
}
