package dev.noughts.query.feed;

import dev.noughts.kernel.event.GameEvent;
import dev.noughts.log.EventLog;
import dev.noughts.query.bus.Queries;
import org.axonframework.queryhandling.QueryHandler;
import org.springframework.stereotype.Component;

/** Answers {@link ListEvents}. */
@Component
record EventFeed(EventLog<?> log, FeedReader reader) implements Queries.Handlers {

    @QueryHandler
    ListEvents.Page handle(ListEvents query) {
        return reader.resume(query.after(), query.epoch(), () -> {
            FeedReader.Excerpt<GameEvent> events = reader.read(GameEvent.class, query.after(), query.limit());
            return new ListEvents.Page(events.entries(), log.era().epoch(), events.readTo());
        });
    }
}
