package dev.noughts.server.admin;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.noughts.query.bus.Queries;
import dev.noughts.query.feed.EventFeed;
import dev.noughts.query.feed.ListEvents;
import dev.noughts.server.json.EventJson;
import dev.noughts.server.json.EventPresenter;
import dev.noughts.server.live.Waits;
import dev.noughts.server.request.Parameters;
import dev.noughts.server.request.Values;
import dev.noughts.server.web.Api;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** The feed of the log's events. */
@RestController
record EventFeedController(Queries queries, EventFeed feed, Waits waits, EventPresenter presenter) {
    record LogEvent(
            long position, String gameId, @JsonUnwrapped EventJson event) {}

    record LogEvents(List<LogEvent> events, String epoch) {}

    @GetMapping(Api.ROOT + "/admin/events")
    Object events(Parameters parameters) {
        ListEvents query = new ListEvents(
                parameters.word("streams", ListEvents.Streams.class).orElse(ListEvents.Streams.GAMES),
                Values.wholeNumber("after", parameters.text("after").orElse("0"), 0, Long.MAX_VALUE),
                parameters.limit(),
                parameters.text("epoch").orElse(null));
        try (Waits.Wait wait = waits.admit(parameters, null)) {
            ListEvents.Page now = queries.ask(query);
            return now.events().isEmpty() && !parameters.waitTime().isZero()
                    ? wait.until(feed.watch(query.streams(), now.readTo()), () -> show(queries.ask(query)))
                    : show(now);
        }
    }

    private LogEvents show(ListEvents.Page page) {
        List<LogEvent> events = page.events().stream()
                .map(entry -> new LogEvent(entry.position(), entry.stream().toString(), presenter.show(entry)))
                .toList();
        return new LogEvents(events, page.epoch());
    }
}
