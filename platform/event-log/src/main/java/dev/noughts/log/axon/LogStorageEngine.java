package dev.noughts.log.axon;

import dev.noughts.log.EventLog;
import dev.noughts.log.LogEntry;
import dev.noughts.log.RequestKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.axonframework.eventhandling.DomainEventMessage;
import org.axonframework.eventhandling.EventMessage;
import org.axonframework.eventhandling.GlobalSequenceTrackingToken;
import org.axonframework.eventhandling.TrackedEventMessage;
import org.axonframework.eventhandling.TrackingToken;
import org.axonframework.eventsourcing.eventstore.DomainEventStream;
import org.axonframework.eventsourcing.eventstore.EventStorageEngine;
import org.jspecify.annotations.Nullable;

/** Stores one aggregate's events per unit of work. There are no snapshots: a game is short, and a tournament stays cached. */
record LogStorageEngine<E>(EventLog<E> log, Class<E> eventType) implements EventStorageEngine {

    @Override
    public void appendEvents(List<? extends EventMessage<?>> messages) {
        DomainEventMessage<?> first = (DomainEventMessage<?>) messages.get(0);
        List<E> events = new ArrayList<>();
        for (EventMessage<?> message : messages) {
            if (!((DomainEventMessage<?>) message).getAggregateIdentifier().equals(first.getAggregateIdentifier())) {
                throw new IllegalArgumentException("A unit of work may change one aggregate only");
            }
            events.add(eventType.cast(message.getPayload()));
        }
        // Axon counts from 0, so the first new sequence number is the number of events already stored.
        log.append(
                UUID.fromString(first.getAggregateIdentifier()),
                Math.toIntExact(first.getSequenceNumber()),
                events,
                (RequestKey) first.getMetaData().get(RequestKey.METADATA),
                (String) first.getMetaData().get(LogEntry.COMMAND));
    }

    @Override
    public DomainEventStream readEvents(String aggregateIdentifier, long firstSequenceNumber) {
        return DomainEventStream.of(
                log.stream(UUID.fromString(aggregateIdentifier), Math.toIntExact(firstSequenceNumber)).stream()
                        .map(Messages::of));
    }

    @Override
    public Stream<? extends TrackedEventMessage<?>> readEvents(@Nullable TrackingToken token, boolean mayBlock) {
        throw new UnsupportedOperationException("LogEventStore opens its own streams");
    }

    @Override
    public TrackingToken createHeadToken() {
        return new GlobalSequenceTrackingToken(log.table().head());
    }

    @Override
    public Optional<DomainEventMessage<?>> readSnapshot(String aggregateIdentifier) {
        return Optional.empty();
    }

    @Override
    public void storeSnapshot(DomainEventMessage<?> snapshot) {
        throw new UnsupportedOperationException("The log keeps no snapshots");
    }
}
