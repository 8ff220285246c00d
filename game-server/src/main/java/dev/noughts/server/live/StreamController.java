package dev.noughts.server.live;

import dev.noughts.kernel.identity.GameId;
import dev.noughts.log.EventLog;
import dev.noughts.query.bus.Queries;
import dev.noughts.query.live.LiveFeed;
import dev.noughts.server.json.Presenter;
import dev.noughts.server.request.Parameters;
import dev.noughts.server.request.Values;
import dev.noughts.server.security.Caller;
import dev.noughts.server.web.Api;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Optional;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** The two streams. Each listens first and reads its past second, then drops what the two have in common. */
@RestController
@RequestMapping(Api.ROOT)
record StreamController(OpenStreams streams, LiveFeed feed, EventLog<?> log, Queries queries, Presenter presenter) {
    private static final String LAST_EVENT_ID = "Last-Event-ID";

    @GetMapping("/games/{id}/stream")
    void game(@PathVariable String id, Parameters parameters, HttpServletResponse response) {
        GameId game = Values.gameId(id);
        int after = lastEventId(parameters, Integer.MAX_VALUE)
                .map(Long::intValue)
                .or(parameters::after)
                .orElse(0);
        streams.open(parameters.request(), response, null, stream -> {
            stream.whenClosed(feed.listen(game, stream::accept));
            return new GameScript(queries, presenter, game, after);
        });
    }

    @GetMapping("/me/stream")
    void mine(Caller caller, Parameters parameters, HttpServletResponse response) {

        Optional<Long> resumed = lastEventId(parameters, Long.MAX_VALUE).map(this::survivingPart);
        streams.open(parameters.request(), response, caller.token(), stream -> {
            stream.whenClosed(feed.listen(caller.id(), stream::accept));
            return new PlayerScript(queries, presenter, caller.id(), feed.position(), resumed.orElse(null));
        });
    }

    /** An id from a part of the log that was lost must not hide what has happened in its place. */
    private long survivingPart(long id) {
        log.catchUp();
        return Math.min(log.era().survivingPart(id), log.knownHead());
    }

    private static Optional<Long> lastEventId(Parameters parameters, long most) {
        return parameters.header(LAST_EVENT_ID).map(text -> Values.wholeNumber(LAST_EVENT_ID, text, 0, most));
    }
}
