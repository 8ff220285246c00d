package dev.noughts.command.limit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.noughts.kernel.identity.PlayerId;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class QuotaTest {
    private static final PlayerId ADA = new PlayerId("ada");

    private final AtomicInteger games = new AtomicInteger();
    private final CountDownLatch stored = new CountDownLatch(1);
    private final CountDownLatch countedMeanwhile = new CountDownLatch(1);

    @Test
    void theLastPlaceIsGivenAndNoMore() throws Exception {
        Quota quota = quotaOf(250);
        for (int i = 0; i < 250; i++) {
            quota.admit(ADA, "Full", games::incrementAndGet);
        }

        assertThatThrownBy(() -> quota.admit(ADA, "Full", games::incrementAndGet))
                .hasMessage("Full");
        assertThat(games).hasValue(250);
    }

    @Test
    void aBurstThatOutrunsTheCountStopsAtTheLimitToo() throws Exception {
        AtomicInteger counted = new AtomicInteger();
        Quota quota = new Quota(
                1000,
                100,
                (player, patience) -> patience.isZero() ? counted.get() : counted.updateAndGet(old -> games.get()));
        for (int i = 0; i < 1000; i++) {
            quota.admit(ADA, "Full", games::incrementAndGet);
        }

        assertThatThrownBy(() -> quota.admit(ADA, "Full", games::incrementAndGet))
                .hasMessage("Full");
    }

    @Test
    void aPlayerWhoFinishesTheirGamesSeldomWaitsForTheCount() throws Exception {
        AtomicInteger waits = new AtomicInteger();
        Quota quota = new Quota(1000, 100, (player, patience) -> {
            waits.addAndGet(patience.isZero() ? 0 : 1);
            return 0;
        });
        for (int i = 0; i < 6000; i++) {
            quota.admit(ADA, "Full", () -> "finished");
        }

        assertThat(waits).hasValueLessThanOrEqualTo(6000 / 500);
    }

    @ParameterizedTest(name = "whether it adds {0}")
    @ValueSource(ints = {0, 1})
    void aCommandUnderWayDoesNotCostAnotherTheLastPlace(int added) throws Exception {
        Quota quota = quotaOf(added + 1);
        FutureTask<Object> first = new FutureTask<>(() -> quota.admit(ADA, "Full", () -> {
            games.addAndGet(added);
            stored.countDown();
            countedMeanwhile.await();
            return "first";
        }));
        if (added > 0) {
            // Uses up the share that the first count gave, so that the second command must count again.
            quota.admit(ADA, "Full", () -> "nothing");
        }
        new Thread(first).start();
        stored.await();

        assertThat(quota.admit(ADA, "Full", games::incrementAndGet)).isEqualTo(added + 1);
        assertThat(first.get()).isEqualTo("first");
        assertThatThrownBy(() -> quota.admit(ADA, "Full", games::incrementAndGet))
                .hasMessage("Full");
    }

    @Test
    void placesAreTakenInOneOrderWhoeverIsNamedFirst() throws Exception {
        PlayerId bob = new PlayerId("bob");

        assertThat(countedFor(List.of(ADA, bob)))
                .containsExactlyInAnyOrder(ADA, bob)
                .isEqualTo(countedFor(List.of(bob, ADA)));
    }

    private static List<PlayerId> countedFor(List<PlayerId> players) throws Exception {
        List<PlayerId> counted = new ArrayList<>();
        Quota quota = new Quota(1, 100, (player, patience) -> {
            counted.add(player);
            return 0;
        });
        quota.admitAll(players, player -> "Full", () -> "arranged");
        return counted;
    }

    private Quota quotaOf(int most) {
        return new Quota(most, 100, (player, patience) -> {
            if (stored.getCount() == 0) {
                countedMeanwhile.countDown();
            }
            return games.get();
        });
    }
}
