package dev.noughts.server.socket;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.noughts.server.limits.HeapRoom;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class FairThreadsTest {
    private static final int QUARTER = (int) (HeapRoom.backlogBytes() / 4);

    private final FairThreads threads = new FairThreads();

    @AfterEach
    void stop() {
        threads.close();
    }

    @Test
    void oneSendersStuckRequestsHoldUpNobodyElse() {
        CompletableFuture<Void> stuck = new CompletableFuture<>();
        AtomicInteger begun = new AtomicInteger();
        IntStream.range(0, 500)
                .forEach(i -> threads.admit("crowd", 1).execute(() -> {
                    begun.incrementAndGet();
                    stuck.join();
                }));

        assertThat(CompletableFuture.runAsync(() -> {}, threads.admit("ada", 1)))
                .succeedsWithin(Duration.ofMinutes(1));
        await().until(() -> begun.get() == 32);
        stuck.complete(null);
        await().until(() -> begun.get() == 500);
    }

    @Test
    void aSenderMayTakeAQuarterOfTheRoomAndGetsItBack() {
        Executor first = threads.admit("a", QUARTER);
        assertThatThrownBy(() -> threads.admit("a", 1)).hasMessageContaining("overloaded");
        List.of("b", "c", "d").forEach(sender -> threads.admit(sender, QUARTER));
        assertThatThrownBy(() -> threads.admit("e", 4)).hasMessageContaining("overloaded");

        first.execute(() -> {});

        await().ignoreExceptions().until(() -> threads.admit("a", QUARTER) != null);
    }
}
