package dev.noughts.query.analysis;

import static dev.noughts.kernel.refusal.RefusalCode.RATE_LIMITED;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.computer.Computer;
import dev.noughts.kernel.identity.Level;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.kernel.search.Budget;
import dev.noughts.log.work.Gate;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;

/** Runs one kind of search, a few at a time, and remembers the answers. Whoever would wait too long is refused. */
final class Lane<R> {
    private static final int MOST_CALLERS = 32;
    private static final int MOST_CACHED_SQUARES = 500_000;

    private final Gate callers = new Gate(MOST_CALLERS, Duration.ZERO, this::busy);
    private final Gate searches;
    private final int atOnce;
    private final AtomicInteger wanted = new AtomicInteger();
    private final Duration budget;
    private final BiFunction<Board, Budget, R> engine;
    private final AsyncCache<Board, R> answers = Caffeine.newBuilder()
            .maximumWeight(MOST_CACHED_SQUARES)
            .weigher((Board board, R answer) ->
                    50 + board.size().squares() + 10 * board.moves().size())
            .buildAsync();

    Lane(int atOnce, Duration patience, Duration budget, BiFunction<Board, Budget, R> engine) {
        this.searches = new Gate(atOnce, patience, this::busy);
        this.budget = budget;
        this.atOnce = atOnce;
        this.engine = engine;
    }

    /** A search whose asker has left gives way to one that waits. Otherwise it goes on: they may come back. */
    R analyse(Board board, BooleanSupplier askerLeft) {
        if (!Computer.needsThought(Level.EXPERT, board.size())) {
            return run(board, () -> false);
        }
        R known = answers.synchronous().getIfPresent(board);
        return known != null ? known : callers.pass(() -> shared(board, askerLeft));
    }

    // The first to ask does the work; whoever asks for the same board meanwhile waits for that answer.
    private R shared(Board board, BooleanSupplier askerLeft) {
        CompletableFuture<R> mine = new CompletableFuture<>();
        CompletableFuture<R> another = answers.asMap().putIfAbsent(board, mine);
        try {
            mine.complete(another != null ? another.join() : inTurn(board, askerLeft));
            return mine.join();
        } catch (CancellationException theOtherCallerWasRefused) {
            throw busy();
        } finally {
            // Caffeine logs every failed future but a cancelled one, and a busy engine is no fault.
            mine.cancel(false);
        }
    }

    private R inTurn(Board board, BooleanSupplier askerLeft) {
        wanted.incrementAndGet();
        try {
            return searches.pass(() -> run(board, () -> wanted.get() > atOnce && askerLeft.getAsBoolean()));
        } finally {
            wanted.decrementAndGet();
        }
    }

    private R run(Board board, BooleanSupplier givesWay) {
        return engine.apply(board, Budget.of(budget, () -> {
            // The search reads its clock all the time. Half an answer must not be remembered, so this throws.
            if (givesWay.getAsBoolean()) {
                throw busy();
            }
            return System.nanoTime();
        }));
    }

    private Refusal busy() {
        long seconds = budget.toSeconds() / 2 + 1;
        return RATE_LIMITED.because(
                "The engine is busy with other analysis. Try again in " + seconds + " s.",
                Map.of("retryAfter", seconds));
    }
}
