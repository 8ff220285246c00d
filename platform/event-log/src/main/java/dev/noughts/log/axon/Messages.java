package dev.noughts.log.axon;

import dev.noughts.log.LogEntry;
import org.axonframework.eventhandling.GenericTrackedDomainEventMessage;
import org.axonframework.eventhandling.GlobalSequenceTrackingToken;
import org.axonframework.eventhandling.TrackingToken;
import org.axonframework.messaging.GenericMessage;
import org.axonframework.messaging.MetaData;
import org.jspecify.annotations.Nullable;

/** Log entries as Axon's messages, and positions as its tokens. */
public final class Messages {
    private Messages() {}

    public static GenericTrackedDomainEventMessage<?> of(LogEntry<?> entry) {
        return new GenericTrackedDomainEventMessage<>(
                new GlobalSequenceTrackingToken(entry.position()),
                "stream",
                entry.stream().toString(),
                entry.version() - 1L,
                new GenericMessage<>(
                        Long.toString(entry.position()),
                        entry.event(),
                        entry.command() == null
                                ? MetaData.emptyInstance()
                                : MetaData.with(LogEntry.COMMAND, entry.command())),
                entry::at);
    }

    static long position(@Nullable TrackingToken token) {
        return token == null ? 0 : ((GlobalSequenceTrackingToken) token).getGlobalIndex();
    }
}
