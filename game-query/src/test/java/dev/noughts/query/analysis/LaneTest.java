package dev.noughts.query.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.kernel.refusal.RefusalCode;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LaneTest {
    private static final Board EMPTY = Board.empty(new Rules(new Size(15, 15, 5)), Mark.X);

    private final AtomicInteger searches = new AtomicInteger();
    private final CompletableFuture<String> verdict = new CompletableFuture<>();
    private final Lane<String> lane = new Lane<>(1, Duration.ofMillis(200), Duration.ofSeconds(6), (board, budget) -> {
        searches.incrementAndGet();
        return verdict.join();
    });

    @Test
    void aBoardIsSearchedOnceHoweverManyAskAndWhenever() {
        verdict.complete("draw");

        assertThat(eightAtOnce(() -> analyse(EMPTY))).containsOnly("draw");
        assertThat(analyse(Board.empty(EMPTY.rules(), Mark.X))).isEqualTo("draw");
        assertThat(searches).hasValue(1);
    }

    @Test
    void anAnswerUnderOneRuleIsNotRememberedForTheOther() {
        verdict.complete("draw");

        analyse(EMPTY);
        analyse(Board.empty(Rules.parse("15x15x5-exact"), Mark.X));

        assertThat(searches).hasValue(2);
    }

    @Test
    void whileTheEngineIsBusyAllWhoShareAnotherBoardAreToldToComeBack() {
        CompletableFuture<String> first =
                CompletableFuture.supplyAsync(() -> analyse(EMPTY), task -> new Thread(task).start());
        await().until(() -> searches.get() == 1);

        List<Refusal> refusals = eightAtOnce(() -> assertThrows(Refusal.class, () -> analyse(EMPTY.claim(1))));

        assertThat(refusals).extracting(Refusal::code).containsOnly(RefusalCode.RATE_LIMITED);
        verdict.complete("win");
        assertThat(first.join()).isEqualTo("win");
        assertThat(analyse(EMPTY.claim(1))).isEqualTo("win");
    }

    private String analyse(Board board) {
        return lane.analyse(board, () -> false);
    }

    private static <T> List<T> eightAtOnce(Supplier<T> action) {
        CompletableFuture<Void> go = new CompletableFuture<>();
        List<CompletableFuture<T>> results = Stream.generate(
                        () -> go.thenApplyAsync(now -> action.get(), task -> new Thread(task).start()))
                .limit(8)
                .toList();
        go.complete(null);
        return results.stream().map(CompletableFuture::join).toList();
    }
}
