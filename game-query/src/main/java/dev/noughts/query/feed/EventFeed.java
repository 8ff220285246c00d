package dev.noughts.query.feed;

import static dev.noughts.kernel.refusal.RefusalCode.VERSION_CONFLICT;

import dev.noughts.kernel.event.GameEvent;
import dev.noughts.log.EventLog;
import dev.noughts.log.LogEntry;
import dev.noughts.query.bus.Queries;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.axonframework.queryhandling.QueryHandler;
import org.springframework.stereotype.Component;

/** Answers {@link ListEvents}. */
@Component
record EventFeed(EventLog<?> log) implements Queries.Handlers {

    @QueryHandler
    ListEvents.Page handle(ListEvents query) {
        log.catchUp();
        return log.inOneEra(() -> {
            String epoch = log.era().epoch();
            long head = log.knownHead();
            if (query.epoch() != null && (!query.epoch().equals(epoch) || query.after() > head)) {
                throw VERSION_CONFLICT.because(
                        "The log has lost events or was replaced, so what you have read may not be in it. Read it again from its start.",
                        Map.of("epoch", epoch, "head", head));
            }
            long readTo = query.after();
            List<LogEntry<GameEvent>> events = new ArrayList<>();
            // A short page says that there is no more, so it reads on past other aggregates' events.
            for (int wanted = query.limit(); wanted > 0; ) {
                List<? extends LogEntry<?>> entries = log.after(readTo, wanted);
                entries.stream().flatMap(entry -> entry.as(GameEvent.class)).forEach(events::add);
                readTo += entries.size();
                wanted = entries.size() < wanted ? 0 : query.limit() - events.size();
            }
            return new ListEvents.Page(events, epoch, readTo);
        });
    }
}
