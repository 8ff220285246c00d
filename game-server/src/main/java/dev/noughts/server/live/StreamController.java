package dev.noughts.server.live;

import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.log.EventLog;
import dev.noughts.query.Queries;
import dev.noughts.query.games.Frame;
import dev.noughts.query.games.ListCurrentGames;
import dev.noughts.query.games.Replay;
import dev.noughts.query.games.ReplayGame;
import dev.noughts.query.live.LiveFeed;
import dev.noughts.server.json.Presenter;
import dev.noughts.server.request.Parameters;
import dev.noughts.server.request.Values;
import dev.noughts.server.security.Caller;
import dev.noughts.server.web.Api;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.json.JsonMapper;

/** The two streams. Each listens first and reads its past second, then drops what the two have in common. */
@RestController
@RequestMapping(Api.ROOT)
final class StreamController {
    private static final String LAST_EVENT_ID = "Last-Event-ID";

    private final OpenStreams streams;
    private final LiveFeed feed;
    private final EventLog<GameEvent> log;
    private final Queries queries;
    private final Presenter presenter;
    private final JsonMapper json;

    StreamController(
            OpenStreams streams,
            LiveFeed feed,
            EventLog<GameEvent> log,
            Queries queries,
            Presenter presenter,
            JsonMapper json) {
        this.streams = streams;
        this.feed = feed;
        this.log = log;
        this.queries = queries;
        this.presenter = presenter;
        this.json = json;
    }

    @GetMapping("/games/{id}/stream")
    void game(@PathVariable String id, Parameters parameters, HttpServletResponse response) throws IOException {
        GameId game = Values.gameId(id);
        int after = lastEventId(parameters, Integer.MAX_VALUE)
                .map(Long::intValue)
                .or(parameters::after)
                .orElse(0);
        streams.open(parameters.request(), null, stream -> {
            Backlog live = new Backlog();
            stream.whenClosed(feed.listen(game, live)::cancel);
            Replay replay = queries.ask(new ReplayGame(game));
            Iterator<EventStream.Message> past = replay.framesAfter(after, this::message);
            if (!past.hasNext() && replay.latest().isOver()) {
                response.setStatus(HttpStatus.NO_CONTENT.value());
                return false;
            }
            stream.beginWith(past);
            if (replay.latest().isOver()) {
                stream.end();
            }
            int known = replay.latest().version();
            live.releaseTo(frame -> {
                if (frame.game().version() > known) {
                    stream.send(message(frame));
                    if (frame.game().isOver()) {
                        stream.end();
                    }
                }
            });
            return true;
        });
    }

    /** An id is a position in the log, up to which the client has seen every ending of its games. */
    @GetMapping("/me/stream")
    void mine(Caller caller, Parameters parameters, HttpServletResponse response) throws IOException {
        // An id from beyond the log, as after a restored backup, must not hide what happens from now on.
        Optional<Long> resumed = lastEventId(parameters, Long.MAX_VALUE)
                .map(id -> Math.min(id, log.table().head()));
        streams.open(parameters.request(), caller.token(), stream -> {
            Backlog live = new Backlog();
            stream.whenClosed(feed.listen(caller.id(), live)::cancel);
            long position = feed.position();
            List<GameState> games = queries.ask(new ListCurrentGames(caller.id(), resumed.orElse(Long.MAX_VALUE)))
                    .games();
            Map<GameId, Integer> known = new HashMap<>();
            List<EventStream.Message> past = new ArrayList<>();
            for (GameState game : games) {
                known.put(game.id(), game.version());
                // A client that is cut off halfway through this list must get the rest when it resumes.
                past.add(message(known.size() == games.size() ? position : resumed.orElse(position), game));
            }
            stream.beginWith(past.iterator());
            live.releaseTo(frame -> {
                GameState game = frame.game();
                boolean news =
                        frame.position() > resumed.orElse(0L) && game.version() > known.getOrDefault(game.id(), 0);
                if (news && !game.awaitsResult()) {
                    stream.send(message(frame.position(), game));
                }
            });
            return true;
        });
    }

    private EventStream.Message message(Frame frame) {
        return new EventStream.Message(
                frame.game().version(), () -> json.writeValueAsString(presenter.liveFrame(frame)));
    }

    private EventStream.Message message(long id, GameState game) {
        return new EventStream.Message(id, () -> json.writeValueAsString(presenter.liveGame(game)));
    }

    private static Optional<Long> lastEventId(Parameters parameters, long most) {
        return parameters.header(LAST_EVENT_ID).map(text -> Values.wholeNumber(LAST_EVENT_ID, text, 0, most));
    }
}
