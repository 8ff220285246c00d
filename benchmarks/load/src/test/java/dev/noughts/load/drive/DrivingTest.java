package dev.noughts.load.drive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.noughts.load.wire.WrongAnswer;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;

class DrivingTest {
    @Test
    void aFollowerIsBehindSinceTheHeadWasLastSeenWhereItStands() {
        Backlog backlog = new Backlog();
        assertThat(backlog.behind(0, 10, 10)).isZero();
        assertThat(backlog.behind(100, 10, 10)).isZero();
        assertThat(backlog.behind(200, 20, 10)).hasNanos(100);
        assertThat(backlog.behind(300, 30, 15)).hasNanos(200);
        assertThat(backlog.behind(400, 40, 30)).hasNanos(100);
        assertThat(backlog.behind(500, 40, 40)).isZero();
    }

    @Test
    void aStallCountsAgainstEveryStepThatItDelays() throws Exception {
        AtomicInteger steps = new AtomicInteger();
        Latencies times = Latencies.atRate(
                clients(() -> {
                    long end = System.nanoTime() + (steps.getAndIncrement() == 0 ? 200_000_000 : 0);
                    while (System.nanoTime() < end) {
                        LockSupport.parkNanos(1_000_000);
                    }
                    return true;
                }),
                1,
                1000,
                Duration.ofMillis(100));

        assertThat(steps).hasValue(100);
        assertThat(times.percentile(1)).isGreaterThan(100);
    }

    @Test
    void oneWrongAnswerFailsTheMeasurement() {
        AtomicInteger steps = new AtomicInteger();
        Client.Factory wrongOnce = clients(() -> steps.incrementAndGet() != 50);
        assertThatThrownBy(() -> Load.peak(wrongOnce, Duration.ofMinutes(1))).hasMessageContaining("Expected a move");

        steps.set(0);
        assertThatThrownBy(() -> Latencies.atRate(wrongOnce, 4, 10_000, Duration.ofMinutes(1)))
                .hasMessageContaining("Expected a move");
    }

    private static Client.Factory clients(BooleanSupplier answersWell) {
        return number -> new Client() {
            @Override
            public int step() throws IOException {
                if (!answersWell.getAsBoolean()) {
                    throw new WrongAnswer("a move", "none");
                }
                return 1;
            }

            @Override
            public void close() {}
        };
    }
}
