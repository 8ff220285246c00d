package dev.noughts.load.drive;

import java.time.Duration;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/** Turns readings of the log's head and of a follower's position into how far behind it is in time. */
final class Backlog {
    private final NavigableMap<Long, Long> lastSeenAt = new TreeMap<>();

    /**
     * The longest that the follower's next event can have waited: it was not yet in the log when the head was last seen
     * at or before the follower. A follower behind even the first reading is timed from that.
     */
    Duration behind(long nanos, long head, long position) {
        lastSeenAt.put(head, nanos);
        Map.Entry<Long, Long> reading =
                Objects.requireNonNullElse(lastSeenAt.floorEntry(position), lastSeenAt.firstEntry());
        return Duration.ofNanos(nanos - reading.getValue());
    }
}
