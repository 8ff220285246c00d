package dev.noughts.log.axon;

import static dev.noughts.log.LogEntry.COMMAND;

import dev.noughts.log.LogEntry;
import org.axonframework.eventhandling.GenericTrackedDomainEventMessage;
import org.axonframework.eventhandling.GlobalSequenceTrackingToken;
import org.axonframework.eventhandling.TrackingToken;
import org.axonframework.messaging.GenericMessage;
import org.axonframework.messaging.Message;
import org.axonframework.messaging.MetaData;
import org.jspecify.annotations.Nullable;

/** Log entries as Axon's messages, and positions as its tokens. */
public final class Messages {
    private Messages() {}

    public static GenericTrackedDomainEventMessage<?> of(LogEntry<?> entry) {
        MetaData cause = entry.command() == null ? MetaData.emptyInstance() : MetaData.with(COMMAND, entry.command());
        Message<?> event = new GenericMessage<>(Long.toString(entry.position()), entry.event(), cause);
        TrackingToken token = new GlobalSequenceTrackingToken(entry.position());
        return new GenericTrackedDomainEventMessage<>(
                token, "stream", entry.stream().toString(), entry.version() - 1L, event, entry::at);
    }

    static long position(@Nullable TrackingToken token) {
        return token == null ? 0 : ((GlobalSequenceTrackingToken) token).getGlobalIndex();
    }
}
