package dev.noughts.query.projection;

import dev.noughts.kernel.event.GameEvent;
import dev.noughts.log.LogEntry;
import dev.noughts.log.axon.Batch;
import dev.noughts.log.axon.Follower;
import dev.noughts.log.axon.Followers;
import dev.noughts.query.store.ViewTables;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.axonframework.eventhandling.EventHandler;
import org.axonframework.eventhandling.SequenceNumber;
import org.axonframework.eventhandling.TrackingToken;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The projection: keeps the live view tables, a batch of events at a time. */
@Component
public final class Views {
    public static final String NAME = "views";

    private static final Duration BATCH_GAP = Duration.ofMillis(200);
    private static final Duration PATIENCE = Duration.ofSeconds(1);

    private final Projector projector;
    private final Follower follower;

    Views(JdbcClient jdbc, Followers followers) {
        this.projector = new Projector(ViewTables.live(jdbc));
        this.follower = followers.projection(NAME, BATCH_GAP, this);
    }

    @EventHandler
    void on(GameEvent event, @SequenceNumber long sequence, TrackingToken token) {
        LogEntry<GameEvent> entry = new LogEntry<>(
                token.position().orElseThrow(), event.gameId().value(), (int) sequence + 1, event.at(), event);
        Batch.<List<LogEntry<GameEvent>>>resource(NAME, ArrayList::new, projector::project)
                .add(entry);
    }

    /** Lets a reader see every command answered so far. Gives up, with false, if the projection is stuck. */
    public boolean catchUp() {
        return follower.awaitCaughtUp(PATIENCE);
    }

    public Follower follower() {
        return follower;
    }
}
