package dev.noughts.server.analysis;

import static dev.noughts.kernel.refusal.RefusalCode.RATE_LIMITED;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.computer.Computer;
import dev.noughts.kernel.identity.Level;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.kernel.search.Analysis;
import dev.noughts.kernel.search.Budget;
import dev.noughts.kernel.search.GameReview;
import dev.noughts.kernel.search.Verdict;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import org.springframework.stereotype.Component;

/** Runs the engine, a few searches at a time, and remembers its answers. Hints never queue behind whole games. */
@Component
final class Analyst {
    private static final int AT_ONCE =
            Math.max(1, Math.min(2, Runtime.getRuntime().availableProcessors() / 2));
    private static final int MOST_CACHED_SQUARES = 500_000;

    private final Lane<Verdict> positions = new Lane<>(Duration.ofMillis(450), Analysis::ofPosition);
    private final Lane<GameReview> games = new Lane<>(Duration.ofSeconds(6), Analysis::ofGame);

    Verdict position(Board board) {
        return positions.analyse(board);
    }

    GameReview game(Board board) {
        return games.analyse(board);
    }

    private static final class Lane<R> {
        private static final int PATIENCE_SECONDS = 2;
        private static final int MOST_CALLERS = 32;

        private final Duration budget;
        private final BiFunction<Board, Budget, R> engine;
        private final Semaphore searches = new Semaphore(AT_ONCE, true);
        private final Semaphore callers = new Semaphore(MOST_CALLERS);
        private final AsyncCache<Board, R> answers = Caffeine.newBuilder()
                .maximumWeight(MOST_CACHED_SQUARES)
                .weigher((Board board, R answer) ->
                        50 + board.size().squares() + 10 * board.moves().size())
                .buildAsync();

        Lane(Duration budget, BiFunction<Board, Budget, R> engine) {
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
                return shared(board).join();
            } catch (CompletionException e) {
                throw e.getCause() instanceof RuntimeException cause ? cause : e;
            } finally {
                callers.release();
            }
        }

        // The first to ask does the work; whoever asks for the same board meanwhile waits for that answer.
        private CompletableFuture<R> shared(Board board) {
            CompletableFuture<R> mine = new CompletableFuture<>();
            CompletableFuture<R> another = answers.asMap().putIfAbsent(board, mine);
            if (another != null) {
                return another;
            }
            CompletableFuture<R> result = CompletableFuture.supplyAsync(() -> inTurn(board), Runnable::run);
            // Caffeine logs every failed future but a cancelled one, and a busy engine is no fault.
            var unused = result.whenComplete((answer, failure) -> {
                if (failure == null) {
                    mine.complete(answer);
                } else {
                    mine.cancel(false);
                }
            });
            return result;
        }

        private R inTurn(Board board) {
            try {
                if (!searches.tryAcquire(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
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
}
