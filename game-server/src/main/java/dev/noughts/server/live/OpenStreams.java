package dev.noughts.server.live;

import dev.noughts.log.work.Failures;
import dev.noughts.players.TokenHash;
import dev.noughts.players.Tokens;
import dev.noughts.query.live.LiveFeed;
import dev.noughts.server.limits.HeapRoom;
import dev.noughts.server.limits.OpenRequestLimit;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** This node's streams: admits them, keeps them alive, and closes those whose token has been replaced. */
@Component
final class OpenStreams {
    private final OpenRequestLimit limit;
    private final Tokens tokens;

    private final Supplier<EventStream> newStream;
    private final Set<EventStream> streams = ConcurrentHashMap.newKeySet();
    private final Map<EventStream, TokenHash> personal = new ConcurrentHashMap<>();
    private final Failures failures;

    private volatile boolean closing;

    OpenStreams(
            OpenRequestLimit limit,
            Tokens tokens,
            LiveThreads threads,
            LiveFeed feed,
            JsonMapper json,
            Failures failures,
            MeterRegistry metrics) {
        this.limit = limit;
        this.tokens = tokens;
        Backlogs backlogs = new Backlogs(HeapRoom.backlogBytes());
        this.newStream = () -> new EventStream(threads, backlogs, json, failures);
        this.failures = failures;

        Gauge.builder("noughts.streams.open", streams, Set::size).register(metrics);
        feed.onInterruption(() -> streams.forEach(EventStream::drop));
    }

    /** Answers the request with a stream, or 204 if it has ended. {@code listen} may still refuse by throwing. */
    void open(
            HttpServletRequest request,
            HttpServletResponse response,
            @Nullable TokenHash token,
            Function<EventStream, Script> listen) {
        Runnable leave = limit.enter(request.getRemoteAddr());
        EventStream stream = newStream.get();
        streams.add(stream);
        if (token != null) {
            personal.put(stream, token);
        }
        stream.whenClosed(() -> {
            streams.remove(stream);
            personal.remove(stream);
            leave.run();
        });
        boolean opened = false;
        try {
            opened = stream.open(listen.apply(stream), request, response);
        } finally {
            if (!opened) {
                stream.close();
            } else if (closing) {
                stream.drop();
            }
        }
    }

    @Scheduled(fixedDelay = 10_000)
    void beat() {
        failures.watch("stream-heartbeat", () -> streams.forEach(EventStream::heartbeat));
    }

    @Scheduled(fixedDelay = 1000)
    void checkTokens() {
        failures.watch("stream-tokens", this::dropRevoked);
    }

    private void dropRevoked() {
        Map<EventStream, TokenHash> checked = Map.copyOf(personal);
        Set<TokenHash> current = tokens.current(Set.copyOf(checked.values()));
        checked.forEach((stream, token) -> {
            if (!current.contains(token)) {
                stream.drop();
            }
        });
    }

    /** Streams would otherwise keep a stopping node waiting. Their clients resume elsewhere. */
    @EventListener(ContextClosedEvent.class)
    void dropAll() {
        closing = true;

        streams.forEach(EventStream::drop);
    }
}
