package dev.noughts.command.game;

import dev.noughts.command.bus.Aggregates;
import java.time.Duration;

/** How long players have been able to move without a break, which no game's log can tell. */
public interface UptimeSource extends Aggregates.Resource {
    /** None during an outage. */
    Duration soFar();
}
