package dev.noughts.query.feed;

import dev.noughts.log.EventLog;
import dev.noughts.query.bus.Queries;
import java.util.function.BooleanSupplier;
import org.axonframework.queryhandling.QueryHandler;
import org.springframework.stereotype.Component;

/** Answers {@link ListEvents}. */
@Component
public final class EventFeed implements Queries.Handlers {
    private final EventLog<?> log;
    private final FeedReader reader;

    EventFeed(EventLog<?> log, FeedReader reader) {
        this.log = log;
        this.reader = reader;
    }

    @QueryHandler
    ListEvents.Page handle(ListEvents query) {
        return reader.resume(query.after(), query.epoch(), () -> {
            FeedReader.Excerpt events = reader.read(query.streams()::include, query.after(), query.limit());
            return new ListEvents.Page(events.entries(), log.era().epoch(), events.readTo());
        });
    }

    /** Tells, cheaply, whether these streams have an event since a position near the head. */
    public BooleanSupplier watch(ListEvents.Streams streams, long position) {
        return reader.watch(streams::include, position);
    }
}
