package dev.noughts.log.axon;

import dev.noughts.log.EventLog;
import java.time.Duration;
import org.axonframework.common.stream.BlockingStream;
import org.axonframework.eventhandling.TrackedEventMessage;
import org.axonframework.eventhandling.TrackingToken;
import org.axonframework.eventsourcing.eventstore.AbstractEventStore;
import org.jspecify.annotations.Nullable;

/** Axon's event store on the log. Its streams read the log's own tail, so it needs no cache or polling thread. */
public final class LogEventStore extends AbstractEventStore {
    private final EventLog<?> log;

    public <E> LogEventStore(EventLog<E> log, Class<E> eventType) {
        super(new Builder() {}.storageEngine(new LogStorageEngine<>(log, eventType)));
        this.log = log;
    }

    @Override
    public BlockingStream<TrackedEventMessage<?>> openStream(@Nullable TrackingToken token) {
        return new LogStream(
                log, token, new Pace(Duration.ZERO, Duration.ZERO), anyType -> true, thrownToTheReader -> {});
    }
}
