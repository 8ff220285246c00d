package dev.noughts.server.limits;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingLong;

import dev.noughts.log.work.Failures;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * The heap for bodies that are arriving and large answers that are leaving. When it is full, the address that holds
 * most loses its oldest. Turning newcomers away instead would let a few slow clients shut everyone out.
 */
@Component
public final class TransitRoom {
    private static final int MOST_WORKING = 64;
    private static final Duration TIME_TO_LEAVE = Duration.ofMinutes(2);

    private final LongSupplier capacity;
    private final Failures failures;
    private final Stage working = new Stage();
    private final Stage waiting = new Stage();
    private final Stage leaving = new Stage();

    /** Why a client is no longer waited for. */
    public enum Eviction {
        TOO_SLOW,
        NO_ROOM
    }

    /** Ends a request. It must not block. */
    public interface Evict {
        void because(Eviction why);
    }

    @Autowired
    TransitRoom(OpenRequestLimit open, Failures failures) {
        this(() -> HeapRoom.transitBytes(open.freePlaces()), failures);
    }

    TransitRoom(LongSupplier capacity, Failures failures) {
        this.capacity = capacity;
        this.failures = failures;
    }

    /** A place that holds nothing yet. */
    public Place place(String address) {
        return new Place(address);
    }

    /** How many clients are being waited for, or sent away. */
    public synchronized int waiting() {
        return waiting.places.size() + leaving.places.size();
    }

    @Scheduled(fixedDelay = 500)
    void tick() {
        failures.watch("slow-clients", this::sweep);
    }

    private void sweep() {
        List<Evict> late;
        synchronized (this) {
            leaving.overdue().forEach(Place::leave);
            late = waiting.overdue().stream().map(Place::sendAway).toList();
        }
        late.forEach(evict -> evict.because(Eviction.TOO_SLOW));
        // Streams may have taken some of the room.
        makeRoom();
    }

    // An evicted request frees its memory only on a server's thread, for which it queues behind a flood of new ones.
    private boolean isJammed() {
        return leaving.bytes > capacity.getAsLong() / 2;
    }

    private void makeRoom() {
        List<Evict> evictions = new ArrayList<>();
        synchronized (this) {
            while (waiting.bytes + working.bytes > capacity.getAsLong() && !waiting.places.isEmpty()) {
                Map<String, Long> held = waiting.places.stream()
                        .collect(groupingBy(place -> place.address, summingLong(place -> place.bytes)));
                // Of equals, max gives the first, which is the oldest.
                Comparator<Place> byAddress = Comparator.comparing(place -> held.getOrDefault(place.address, 0L));
                evictions.add(Collections.max(waiting.places, byAddress).sendAway());
            }
        }
        evictions.forEach(evict -> evict.because(Eviction.NO_ROOM));
    }

    /** The places that are at one stage, oldest first. */
    private static final class Stage {
        final Set<Place> places = new LinkedHashSet<>();
        long bytes;

        List<Place> overdue() {
            long now = System.nanoTime();
            return places.stream().filter(place -> now - place.deadline > 0).toList();
        }
    }

    /** What one request holds. */
    public final class Place {
        private final String address;
        private @Nullable Stage stage;
        private long bytes;
        private long deadline;
        private Evict evict = why -> {};

        private Place(String address) {
            this.address = address;
        }

        /** Takes room for an answer that is being made; false if such answers have all that they may have. */
        public boolean grow(int more) {
            synchronized (TransitRoom.this) {
                // Room and threads are kept back, so that a crowd of readers stops nobody's move.
                if (working.bytes + more > capacity.getAsLong() * 3 / 4
                        || (stage == null && (working.places.size() >= MOST_WORKING || isJammed()))) {
                    return false;
                }
                move(working, bytes + more);
            }
            makeRoom();
            return true;
        }

        /**
         * From now on the request waits for its client, and holds this much more beside the server's buffers. False,
         * for a place that held nothing, if there is no room and none can be made.
         */
        public boolean waitForClient(int more, Duration limit, Evict howToEvict) {
            synchronized (TransitRoom.this) {
                if (stage == null && isJammed()) {
                    return false;
                }
                move(waiting, bytes + more + HeapRoom.OPEN_REQUEST_BYTES);
                deadline = System.nanoTime() + limit.toNanos();
                evict = howToEvict;
            }
            makeRoom();
            return true;
        }

        /** Gives the room back, once the request holds it no more. Safe to repeat. */
        public void leave() {
            synchronized (TransitRoom.this) {
                move(null, 0);
            }
        }

        private Evict sendAway() {
            move(leaving, bytes);
            deadline = System.nanoTime() + TIME_TO_LEAVE.toNanos();
            return evict;
        }

        private void move(@Nullable Stage to, long size) {
            if (stage != null) {
                stage.places.remove(this);
                stage.bytes -= bytes;
            }
            stage = to;
            bytes = size;
            if (to != null) {
                to.places.add(this);
                to.bytes += size;
            }
        }
    }
}
