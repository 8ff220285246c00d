package dev.noughts.cli.http;

import static dev.noughts.cli.json.ApiJson.MAPPER;
import static dev.noughts.cli.json.ApiJson.bind;

import dev.noughts.cli.terminal.CliError;
import dev.noughts.cli.terminal.Farewell;
import dev.noughts.cli.terminal.Pause;
import dev.noughts.cli.terminal.Shell;
import dev.noughts.kernel.refusal.RefusalCode;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.UnknownHostException;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Sends requests to one server, and sends them again while it is away. */
public final class Connection {
    private static final Duration FIRST_PAUSE = Duration.ofMillis(100);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(2);
    private static final Duration AFTER_A_FAILED_WAIT = Duration.ofSeconds(1);
    private static final Duration GIVE_UP_AFTER = Duration.ofMinutes(2);
    private static final int ATTEMPTS_AT_A_STRANGER = 3;
    private static final int LARGEST_BODY = 16 << 20;

    private final ServerAddress server;
    private final Shell shell;
    private final @Nullable String issuedToken;
    private final LinkNotices notices;
    private final Transport transport;
    private volatile Patience patience = new Patience();
    private boolean live;
    private volatile boolean hasAnswered;

    public Connection(ServerAddress server, Shell shell) {
        this(server, shell, null);
    }

    Connection(ServerAddress server, Shell shell, @Nullable String issuedToken) {
        this.issuedToken = issuedToken;
        this.server = server;
        this.shell = shell;
        this.notices = new LinkNotices(shell);
        this.transport = new Transport(server);
    }

    /** Makes it quick to notice silence, since a clock may be running. */
    public Connection live() {
        live = true;
        return this;
    }

    public ServerAddress server() {
        return server;
    }

    public Shell shell() {
        return shell;
    }

    /** The token that the environment gives for this server. */
    public Optional<String> issuedToken() {
        return Optional.ofNullable(issuedToken);
    }

    /** Sends a request that is safe to repeat. */
    public <T> T send(ApiCall request, Class<T> answer) {
        return bind(send(request), answer);
    }

    public JsonNode send(ApiCall request) {
        Future<?> notice = notices.underWay(request);
        try {
            return sendUntilAnswered(request);
        } finally {
            notice.cancel(false);
        }
    }

    /** The doubt is told to a user who leaves, or is given up on, before the outcome is known. */
    public <T> T sendCommand(ApiCall command, Class<T> answer, String doubt) {
        Farewell farewell = shell.farewell();
        farewell.doubt("The server had not confirmed it, so " + doubt + ".");
        try {
            T outcome = send(command, answer);
            farewell.doubt(null);
            return outcome;
        } catch (SignInLapsed lapsed) {
            farewell.doubt(null);
            throw lapsed;
        } catch (Refused refused) {
            if (!refused.is(RefusalCode.UNAVAILABLE)) {
                farewell.doubt(null);
            }
            throw refused;
        }
    }

    private JsonNode sendUntilAnswered(ApiCall request) {
        Duration pause = FIRST_PAUSE;
        long start = System.nanoTime();
        for (int attempt = 1; ; attempt++) {
            Setback setback;
            try {
                Answer answer = exchange(request);
                if (!isTemporary(answer.head())) {
                    notices.up();
                    return json(answer);
                }
                setback = new Setback(failure(answer), askedPause(answer.head()), "The server is busy.");
            } catch (IOException e) {
                boolean absent =
                        e instanceof ConnectException || e instanceof UnknownHostException || e instanceof SSLException;
                if (!hasAnswered && (absent || attempt == ATTEMPTS_AT_A_STRANGER)) {
                    throw unreachable(e);
                }
                setback = new Setback(unreachable(e), Duration.ZERO, lost());
            }
            Duration wait = Collections.max(List.of(pause, setback.askedPause()));
            if (since(start).plus(wait).compareTo(GIVE_UP_AFTER) > 0) {
                throw setback.failure();
            }
            if (hasAnswered) {
                notices.down(setback.notice());
            }
            Pause.of(wait);
            pause = Collections.min(List.of(pause.multipliedBy(2), LONGEST_PAUSE));
        }
    }

    /** Sends a wait once. Empty if it failed, when a plain read is to find out why. */
    public Optional<JsonNode> hold(ApiCall wait) {
        try {
            JsonNode answer = answerTo(wait);
            notices.up();
            return Optional.of(answer);
        } catch (HttpTimeoutException silence) {
            notices.down(lost());
        } catch (SignInLapsed lapsed) {
            throw lapsed;
        } catch (IOException | CliError e) {
            // Waits may be failing at once while plain reads work.
            Pause.of(AFTER_A_FAILED_WAIT);
        }
        return Optional.empty();
    }

    /** For a user who is leaving: one brief try, on a connection that cannot have died meanwhile. */
    public JsonNode sendInParting(ApiCall request) {
        transport.reconnect();
        patience = new Patience();
        return sendOnce(request);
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
            HttpResponse<InputStream> answer = transport.exchange(request, request.patience());
            if (answer.statusCode() != 200) {
                throw failure(new Answer(request, answer, bodyOf(answer)));
            }
            return answer.body();
        } catch (IOException e) {
            throw unreachable(e);
        }
    }

    /** As {@link #sendOnce}, for a caller that has its own words for a broken connection. */
    public JsonNode answerTo(ApiCall request) throws IOException {
        return json(exchange(request));
    }

    private Answer exchange(ApiCall request) throws IOException {
        long start = System.nanoTime();
        try {
            HttpResponse<InputStream> head =
                    transport.exchange(request, live ? patience.with(request) : request.patience());
            Answer answer = new Answer(request, head, bodyOf(head));
            hasAnswered = true;
            patience.answered(request, since(start));
            return answer;
        } catch (HttpTimeoutException silence) {
            patience.ranOut();
            transport.reconnect();
            throw silence;
        }
    }

    private static Duration since(long nanoTime) {
        return Duration.ofNanos(System.nanoTime() - nanoTime);
    }

    private String lost() {
        return "Lost the connection to " + server + ".";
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

    private JsonNode json(Answer answer) {
        if (answer.head().statusCode() / 100 != 2) {
            throw failure(answer);
        }
        byte[] body = answer.body();
        try {
            return body.length == 0 ? MAPPER.createObjectNode() : bind(body, ObjectNode.class);
        } catch (JacksonException e) {
            throw new CliError(server + " does not answer like a Noughts server. Check the address.", e);
        }
    }

    private CliError failure(Answer failed) {
        HttpResponse<?> answer = failed.head();
        String location = answer.headers().firstValue("Location").orElse(null);
        if (answer.statusCode() / 100 == 3 && location != null) {
            return new CliError(
                    server + " redirects to " + location + ". Give the server's own address with --server.");
        }
        try {
            return SignInLapsed.or(new Refused(bind(failed.body(), Refused.Grounds.class)), failed.call());
        } catch (JacksonException e) {
            String advice = isTemporary(answer) ? "Try again later." : "Is that a Noughts server, with its whole path?";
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

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Answer(ApiCall call, HttpResponse<?> head, byte[] body) {}

    private record Setback(CliError failure, Duration askedPause, String notice) {}
}
