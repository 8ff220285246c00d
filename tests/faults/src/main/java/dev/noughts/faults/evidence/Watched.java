package dev.noughts.faults.evidence;

import dev.noughts.faults.wire.Way;
import java.util.List;

/** The events that one spectator got for one game or tournament, and the way of each connection that brought any. */
public record Watched(String game, List<Event> events, List<Way> connections) {
    public boolean wasResumed() {
        return connections.size() > 1;
    }
}
