package dev.noughts.cli.http;

import static dev.noughts.cli.json.ApiJson.MAPPER;
import static dev.noughts.cli.json.ApiJson.bind;
import static java.util.Objects.requireNonNullElse;

import dev.noughts.cli.terminal.CliError;
import dev.noughts.cli.terminal.Pause;
import dev.noughts.cli.terminal.Screen;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.UnknownHostException;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import javax.net.ssl.SSLException;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Sends requests to one server, and sends them again while it is away. */
public final class Connection {
    private static final Duration FIRST_PAUSE = Duration.ofMillis(100);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(2);
    private static final Duration GIVE_UP_AFTER = Duration.ofMinutes(2);
    private static final int ATTEMPTS_AT_A_STRANGER = 3;
    private static final int LARGEST_BODY = 16 << 20;

    private final ServerAddress server;
    private final Screen notices;
    private final Transport transport;
    private boolean hasAnswered;

    public Connection(ServerAddress server, Screen notices) {
        this.server = server;
        this.notices = notices;
        this.transport = new Transport(server);
    }

    public ServerAddress server() {
        return server;
    }

    /** Sends a request that is safe to repeat. */
    public <T> T send(ApiCall request, Class<T> answer) {
        return bind(send(request), answer);
    }

    public JsonNode send(ApiCall request) {
        Duration pause = FIRST_PAUSE;
        Instant giveUpAt = null;
        boolean noticed = false;
        for (int attempt = 1; ; attempt++) {
            Setback setback;
            try {
                HttpResponse<InputStream> answer = transport.exchange(request);
                byte[] body = bodyOf(answer);
                hasAnswered = true;
                if (!isTemporary(answer)) {
                    if (noticed) {
                        notices.line("The server is back.");
                    }
                    return json(answer, body);
                }
                setback = new Setback(failure(answer, body), askedPause(answer), "The server is busy.");
            } catch (IOException e) {
                boolean absent =
                        e instanceof ConnectException || e instanceof UnknownHostException || e instanceof SSLException;
                if (!hasAnswered && (absent || attempt == ATTEMPTS_AT_A_STRANGER)) {
                    throw unreachable(e);
                }
                setback = new Setback(unreachable(e), Duration.ZERO, "Lost the connection to " + server + ".");
            }
            giveUpAt = requireNonNullElse(giveUpAt, Instant.now().plus(GIVE_UP_AFTER));
            Duration wait = Collections.max(List.of(pause, setback.askedPause()));
            if (Instant.now().plus(wait).isAfter(giveUpAt)) {
                throw setback.failure();
            }
            if (!noticed && hasAnswered) {
                notices.line(setback.notice() + " Trying again...");
                noticed = true;
            }
            Pause.of(wait);
            pause = Collections.min(List.of(pause.multipliedBy(2), LONGEST_PAUSE));
        }
    }

    /** Sends a request once, and says nothing meanwhile. */
    public JsonNode sendOnce(ApiCall request) {
        try {
            return answerTo(request);
        } catch (IOException e) {
            throw unreachable(e);
        }
    }

    /** The body of an answer that is too large to hold. */
    public InputStream download(ApiCall request) {
        try {
            HttpResponse<InputStream> answer = transport.exchange(request);
            if (answer.statusCode() != 200) {
                throw failure(answer, bodyOf(answer));
            }
            return answer.body();
        } catch (IOException e) {
            throw unreachable(e);
        }
    }

    /** As {@link #sendOnce}, for a caller that has its own words for a broken connection. */
    public JsonNode answerTo(ApiCall request) throws IOException {
        HttpResponse<InputStream> answer = transport.exchange(request);
        return json(answer, bodyOf(answer));
    }

    private static byte[] bodyOf(HttpResponse<InputStream> answer) throws IOException {
        try (InputStream body = answer.body()) {
            byte[] bytes = body.readNBytes(LARGEST_BODY + 1);
            if (bytes.length > LARGEST_BODY) {
                throw new CliError("The server's answer is larger than 16 MB.");
            }
            return bytes;
        }
    }

    private JsonNode json(HttpResponse<?> answer, byte[] body) {
        if (answer.statusCode() / 100 != 2) {
            throw failure(answer, body);
        }
        try {
            return body.length == 0 ? MAPPER.createObjectNode() : bind(body, ObjectNode.class);
        } catch (JacksonException e) {
            throw new CliError(server + " does not answer like a Noughts server. Check the address.", e);
        }
    }

    private CliError failure(HttpResponse<?> answer, byte[] body) {
        String location = answer.headers().firstValue("Location").orElse(null);
        if (answer.statusCode() / 100 == 3 && location != null) {
            return new CliError(
                    server + " redirects to " + location + ". Give the server's own address with --server.");
        }
        try {
            return new Refused(bind(body, Refused.Grounds.class));
        } catch (JacksonException e) {
            String advice = isTemporary(answer) ? "Try again later." : "Is it a Noughts server?";
            return new CliError(server + " answered HTTP " + answer.statusCode() + ". " + advice, e);
        }
    }

    /** Whether the same request may well succeed later. */
    private static boolean isTemporary(HttpResponse<?> answer) {
        return List.of(429, 502, 503, 504).contains(answer.statusCode());
    }

    private static Duration askedPause(HttpResponse<?> answer) {
        String seconds = answer.headers().firstValue("Retry-After").orElse("");
        return Duration.ofSeconds(seconds.matches("\\d{1,9}") ? Long.parseLong(seconds) : 0);
    }

    private CliError unreachable(IOException e) {
        if (e instanceof ConnectException) {
            return new CliError(
                    "No server answers at " + server
                            + ". Start one with \"noughts serve\", or name another with --server or NOUGHTS_SERVER.",
                    e);
        }
        return CliError.cannot("reach", server, e);
    }

    private record Setback(CliError failure, Duration askedPause, String notice) {}
}
