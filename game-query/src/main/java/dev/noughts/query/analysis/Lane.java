package dev.noughts.query.analysis;

import static dev.noughts.kernel.refusal.RefusalCode.RATE_LIMITED;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.computer.Computer;
import dev.noughts.kernel.identity.Level;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.kernel.search.Budget;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;

/** Runs one kind of search, a few at a time, and remembers the answers. Whoever would wait too long is refused. */
final class Lane<R> {
    private static final int MOST_CALLERS = 32;
    private static final int MOST_CACHED_SQUARES = 500_000;

    private final Semaphore searches;
    private final Duration patience;
    private final Duration budget;
    private final BiFunction<Board, Budget, R> engine;
    private final Semaphore callers = new Semaphore(MOST_CALLERS);
    private final AsyncCache<Board, R> answers = Caffeine.newBuilder()
            .maximumWeight(MOST_CACHED_SQUARES)
            .weigher((Board board, R answer) ->
                    50 + board.size().squares() + 10 * board.moves().size())
            .buildAsync();

    Lane(int atOnce, Duration patience, Duration budget, BiFunction<Board, Budget, R> engine) {
        this.searches = new Semaphore(atOnce, true);
        this.patience = patience;
        this.budget = budget;
        this.engine = engine;
    }

    R analyse(Board board) {
        if (!Computer.needsThought(Level.EXPERT, board.size())) {
            return run(board);
        }
        R known = answers.synchronous().getIfPresent(board);
        if (known != null) {
            return known;
        }
        if (!callers.tryAcquire()) {
            throw busy();
        }
        try {
            return shared(board);
        } catch (CancellationException theOtherCallerWasRefused) {
            throw busy();
        } finally {
            callers.release();
        }
    }

    // The first to ask does the work; whoever asks for the same board meanwhile waits for that answer.
    private R shared(Board board) {
        CompletableFuture<R> mine = new CompletableFuture<>();
        CompletableFuture<R> another = answers.asMap().putIfAbsent(board, mine);
        if (another != null) {
            return another.join();
        }
        try {
            R answer = inTurn(board);
            mine.complete(answer);
            return answer;
        } finally {
            // Caffeine logs every failed future but a cancelled one, and a busy engine is no fault.
            mine.cancel(false);
        }
    }

    private R inTurn(Board board) {
        try {
            if (!searches.tryAcquire(patience.toMillis(), TimeUnit.MILLISECONDS)) {
                throw busy();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw busy();
        }
        try {
            return run(board);
        } finally {
            searches.release();
        }
    }

    private R run(Board board) {
        return engine.apply(board, Budget.of(budget, System::nanoTime));
    }

    private Refusal busy() {
        long seconds = budget.toSeconds() / 2 + 1;
        return RATE_LIMITED.because(
                "The engine is busy with other analysis. Try again in " + seconds + " s.",
                Map.of("retryAfter", seconds));
    }
}
