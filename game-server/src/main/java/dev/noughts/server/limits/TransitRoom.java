package dev.noughts.server.limits;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingLong;

import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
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

    private final LongSupplier capacity;
    private final Stage working = new Stage();
    private final Stage waiting = new Stage();

    /** Why a client is no longer waited for. */
    public enum Eviction {
        TOO_SLOW,
        NO_ROOM
    }

    @Autowired
    TransitRoom(OpenRequestLimit open) {
        this(() -> HeapRoom.transitBytes(open.freeBytes()));
    }

    TransitRoom(LongSupplier capacity) {
        this.capacity = capacity;
    }

    /** A place that holds nothing yet. */
    public Place place(String address) {
        return new Place(address);
    }

    /** How many clients are being waited for. */
    public synchronized int waiting() {
        return waiting.places.size();
    }

    /** Also on a timer, since streams take some of the room. */
    @Scheduled(fixedDelay = 500)
    void makeRoom() {
        for (Place place; (place = takeSurplus()) != null; ) {
            place.eviction.complete(Eviction.NO_ROOM);
        }
    }

    private synchronized @Nullable Place takeSurplus() {
        if (waiting.bytes + working.bytes <= capacity.getAsLong() || waiting.places.isEmpty()) {
            return null;
        }
        Map<String, Long> held =
                waiting.places.stream().collect(groupingBy(place -> place.address, summingLong(place -> place.bytes)));
        // Of equals, max gives the first, which is the oldest.
        Place surplus =
                Collections.max(waiting.places, Comparator.comparing(place -> held.getOrDefault(place.address, 0L)));
        surplus.move(null, 0);
        return surplus;
    }

    /** The places that are at one stage, oldest first. */
    private static final class Stage {
        final Set<Place> places = new LinkedHashSet<>();
        long bytes;
    }

    /** What one request holds. */
    public final class Place {
        private final String address;
        private volatile @Nullable Stage stage;
        private long bytes;
        private volatile CompletableFuture<Eviction> eviction = new CompletableFuture<>();

        private Place(String address) {
            this.address = address;
        }

        /** Takes room for an answer that is being made; false if such answers have all that they may have. */
        public boolean grow(int more) {
            synchronized (TransitRoom.this) {
                // Room and threads are kept back, so that a crowd of readers stops nobody's move.
                if (working.bytes + more > capacity.getAsLong() * 3 / 4
                        || (stage == null && working.places.size() >= MOST_WORKING)) {
                    return false;
                }
                move(working, bytes + more);
            }
            makeRoom();
            return true;
        }

        /** From now on the request waits for its client, and holds this much more. Evicting it must not block. */
        public void waitForClient(int more, Duration limit, Consumer<Eviction> evict) {
            eviction = new CompletableFuture<>();
            move(waiting, bytes + more + HeapRoom.OPEN_REQUEST_BYTES);
            var unused = eviction.completeOnTimeout(Eviction.TOO_SLOW, limit.toMillis(), TimeUnit.MILLISECONDS)
                    .thenAccept(why -> {
                        leave();
                        evict.accept(why);
                    });
            makeRoom();
        }

        /** Gives the room back. Safe to repeat, and free for the usual request, which took none. */
        public void leave() {
            if (stage != null) {
                move(null, 0);
                eviction.cancel(false);
            }
        }

        private void move(@Nullable Stage to, long size) {
            synchronized (TransitRoom.this) {
                Stage from = stage;
                if (from != null) {
                    from.places.remove(this);
                    from.bytes -= bytes;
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
}
