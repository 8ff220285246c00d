package dev.noughts.server.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.server.limits.OpenRequestLimit;
import dev.noughts.server.request.Parameters;
import dev.noughts.server.request.Values;
import dev.noughts.server.security.Bearers;
import dev.noughts.server.security.Caller;
import dev.noughts.server.security.TokenWatch;
import dev.noughts.server.settings.ServerSettings;
import dev.noughts.server.web.Api;
import dev.noughts.server.wire.SlowClients;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import org.eclipse.jetty.ee11.servlet.ServletContextRequest;
import org.eclipse.jetty.server.Request;
import org.springframework.http.MediaType;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.json.JsonMapper;

/** The streams of server-sent events, and their heartbeat. */
@RestController
@RequestMapping(Api.ROOT)
final class StreamController {
    private static final String LAST_EVENT_ID = "Last-Event-ID";
    private static final int HEARTBEAT_SECONDS = 10;

    private final Subscriptions subscriptions;
    private final OpenRequestLimit limit;
    private final ServerSettings settings;
    private final Bearers bearers;
    private final TokenWatch tokens;
    private final Attendance attendance;
    private final JsonMapper json;
    private final Set<EventStream> streams = ConcurrentHashMap.newKeySet();

    StreamController(
            Subscriptions subscriptions,
            OpenRequestLimit limit,
            ServerSettings settings,
            Bearers bearers,
            TokenWatch tokens,
            Attendance attendance,
            JsonMapper json) {
        this.subscriptions = subscriptions;
        this.limit = limit;
        this.settings = settings;
        this.bearers = bearers;
        this.tokens = tokens;
        this.attendance = attendance;
        this.json = json;
    }

    @GetMapping("/games/{id}/stream")
    void game(
            @PathVariable String id, Parameters parameters, HttpServletRequest request, HttpServletResponse response) {
        GameId game = Values.gameId(id);
        answerWithLog((after, place) -> subscriptions.toGame(game, after, place), parameters, request, response);
    }

    @GetMapping("/tournaments/{id}/stream")
    void tournament(
            @PathVariable String id, Parameters parameters, HttpServletRequest request, HttpServletResponse response) {
        TournamentId tournament = Values.tournamentId(id);
        answerWithLog(
                (after, place) -> subscriptions.toTournament(tournament, after, place), parameters, request, response);
    }

    @GetMapping("/me/stream")
    void mine(Caller caller, Parameters parameters, HttpServletRequest request, HttpServletResponse response) {
        Long cursor = lastEventId(parameters, Long.MAX_VALUE).orElse(null);
        int heartbeat = heartbeat(parameters);
        boolean passive = parameters.flag("passive");
        Subscription games =
                subscriptions.toPlayer(caller.id(), cursor, game -> false, limit.enter(parameters.address()));
        games.whenClosed(tokens.whenLapsed(caller, games::drop));
        Runnable attend =
                passive ? () -> {} : () -> games.whenClosed(attendance.during(parameters.request(), caller.id()));
        answerWith(games, heartbeat, attend, request, response);
    }

    @Scheduled(fixedDelay = 1000)
    void beat() {
        streams.forEach(EventStream::tick);
    }

    private void answerWithLog(
            BiFunction<Integer, Runnable, Subscription> subscribe,
            Parameters parameters,
            HttpServletRequest request,
            HttpServletResponse response) {
        int after = lastEventId(parameters, Integer.MAX_VALUE)
                .map(Long::intValue)
                .or(parameters::after)
                .orElse(0);
        int heartbeat = heartbeat(parameters);
        Subscription frames = subscribe.apply(after, limit.enter(parameters.address()));
        if (settings.readsNeedAToken()) {
            frames.whenClosed(tokens.whenLapsed(bearers.of(parameters.request()), frames::drop));
        }
        answerWith(frames, heartbeat, () -> {}, request, response);
    }

    private void answerWith(
            Subscription subscription,
            int heartbeat,
            Runnable opened,
            HttpServletRequest request,
            HttpServletResponse response) {
        Request.addCompletionListener(
                ServletContextRequest.getServletContextRequest(request), failure -> subscription.close());
        if (subscription.isComplete()) {
            response.setStatus(HttpServletResponse.SC_NO_CONTENT);
            return;
        }
        response.setContentType(MediaType.TEXT_EVENT_STREAM_VALUE);
        response.setCharacterEncoding(UTF_8);
        response.setHeader("X-Accel-Buffering", "no");
        if (!request.getMethod().equals("HEAD")) {
            SlowClients.handOver(request, (wire, exchange) -> {
                EventStream stream = new EventStream(subscription, heartbeat, json, wire, exchange);
                streams.add(stream);
                subscription.whenClosed(() -> streams.remove(stream));
                opened.run();
                subscription.playTo(stream);
            });
        }
    }

    private static int heartbeat(Parameters parameters) {
        return parameters.number("heartbeat", 1, HEARTBEAT_SECONDS).orElse(HEARTBEAT_SECONDS);
    }

    private static Optional<Long> lastEventId(Parameters parameters, long most) {
        return parameters.header(LAST_EVENT_ID).map(text -> Values.wholeNumber(LAST_EVENT_ID, text, 0, most));
    }
}
