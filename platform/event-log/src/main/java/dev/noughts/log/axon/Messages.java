package dev.noughts.log.axon;

import dev.noughts.log.LogEntry;
import org.axonframework.eventhandling.GenericTrackedDomainEventMessage;
import org.axonframework.eventhandling.GlobalSequenceTrackingToken;
import org.axonframework.eventhandling.TrackingToken;
import org.axonframework.messaging.GenericMessage;
import org.axonframework.messaging.MetaData;
import org.jspecify.annotations.Nullable;

/** Log entries as Axon's messages, and positions as its tokens. */
final class Messages {
    private Messages() {}

    static GenericTrackedDomainEventMessage<?> of(LogEntry<?> entry) {
        return new GenericTrackedDomainEventMessage<>(
                new GlobalSequenceTrackingToken(entry.position()),
                "stream",
                entry.stream().toString(),
                entry.version() - 1L,
                new GenericMessage<>(Long.toString(entry.position()), entry.event(), MetaData.emptyInstance()),
                entry::at);
    }

    static long position(@Nullable TrackingToken token) {
        return token == null ? 0 : ((GlobalSequenceTrackingToken) token).getGlobalIndex();
    }
}
