package dev.noughts.server.limits;

import static dev.noughts.server.limits.HeapRoom.OPEN_REQUEST_BYTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class TransitRoomTest {
    private static final int PLACE = (int) OPEN_REQUEST_BYTES;

    private final AtomicLong capacity = new AtomicLong(4L * PLACE);
    private final TransitRoom room = new TransitRoom(capacity::get);
    private final List<String> evicted = new CopyOnWriteArrayList<>();

    @Test
    void theAddressThatHoldsMostLosesItsOldest() {
        List.of("a1", "b1", "b2", "b3", "c1", "b4").forEach(this::waitFor);

        assertThat(evicted).containsExactly("b1 NO_ROOM", "b2 NO_ROOM");
    }

    @Test
    void answersThatAreBeingMadeLeaveRoomForBodiesAndGiveTheirsBackOnce() {
        TransitRoom.Place answer = room.place("a");
        assertThat(answer.grow(3 * PLACE)).isTrue();
        assertThat(room.place("b").grow(1)).isFalse();
        waitFor("c1");
        assertThat(evicted).isEmpty();

        answer.leave();
        answer.leave();

        assertThat(room.place("b").grow(3 * PLACE)).isTrue();
        assertThat(room.place("b").grow(1)).isFalse();
    }

    @Test
    void thoseWhoAreEvictedGiveTheirRoomUpAtOnceSoNoNewcomerIsRefused() {
        List.of("a1", "a2", "a3", "a4", "a5", "a6", "a7", "b1").forEach(this::waitFor);

        assertThat(evicted).containsExactly("a1 NO_ROOM", "a2 NO_ROOM", "a3 NO_ROOM", "a4 NO_ROOM");
        assertThat(room.waiting()).isEqualTo(4);
    }

    @Test
    void roomThatStreamsTakeIsCleared() {
        List.of("a1", "a2").forEach(this::waitFor);

        capacity.set(PLACE);

        room.makeRoom();

        assertThat(evicted).containsExactly("a1 NO_ROOM");
    }

    private void waitFor(String name) {
        room.place(name.substring(0, 1)).waitForClient(0, Duration.ofHours(1), why -> evicted.add(name + " " + why));
    }
}
