package dev.noughts.cli.http;

import static java.util.Objects.requireNonNullElse;

import dev.noughts.cli.json.Json;
import dev.noughts.cli.terminal.Failure;
import dev.noughts.cli.terminal.Pause;
import dev.noughts.cli.terminal.Screen;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.ConnectException;
import java.net.HttpURLConnection;
import java.net.UnknownHostException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.function.LongConsumer;
import javax.net.ssl.SSLException;

/** Sends requests to one server, and sends them again while it is away. */
public final class Connection {
    private static final Duration FIRST_PAUSE = Duration.ofMillis(100);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(2);
    private static final Duration GIVE_UP_AFTER = Duration.ofMinutes(2);
    private static final int ATTEMPTS_AT_A_STRANGER = 3;

    private final ServerAddress server;
    private final Screen notices;
    private boolean hasAnswered;

    public Connection(ServerAddress server, Screen notices) {
        this.server = server;
        this.notices = notices;
    }

    public ServerAddress server() {
        return server;
    }

    /** Sends a request that is safe to repeat. */
    public Json send(ApiCall request) {
        Duration pause = FIRST_PAUSE;
        Instant giveUpAt = null;
        boolean noticed = false;
        for (int attempt = 1; ; attempt++) {
            Setback setback;
            try {
                Answer answer = Wire.exchange(server, request);
                hasAnswered = true;
                if (!answer.isTemporary()) {
                    if (noticed) {
                        notices.line("The server is back.");
                    }
                    return answer.json(server);
                }
                setback = new Setback(answer.failure(server), answer.askedPause(), "The server is busy.");
            } catch (IOException e) {
                if (!hasAnswered && (isAbsent(e) || attempt == ATTEMPTS_AT_A_STRANGER)) {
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
    public Json sendOnce(ApiCall request) {
        try {
            return Wire.exchange(server, request).json(server);
        } catch (IOException e) {
            throw unreachable(e);
        }
    }

    /** The body of an answer that is too large to hold. */
    public InputStream download(ApiCall request) {
        try {
            HttpURLConnection http = Wire.open(server, request);
            if (http.getResponseCode() != HttpURLConnection.HTTP_OK) {
                throw Wire.answer(http).failure(server);
            }
            return http.getInputStream();
        } catch (IOException e) {
            throw unreachable(e);
        }
    }

    /** Sends a body that is too large to hold, once, reporting the bytes sent so far. */
    public Json upload(ApiCall request, InputStream body, LongConsumer progress) throws IOException {
        HttpURLConnection http = Wire.open(server, request);
        byte[] chunk = new byte[64 * 1024];
        http.setDoOutput(true);
        http.setChunkedStreamingMode(chunk.length);
        try (OutputStream to = http.getOutputStream()) {
            long sent = 0;
            for (int length = body.read(chunk); length >= 0; length = body.read(chunk)) {
                to.write(chunk, 0, length);
                sent += length;
                progress.accept(sent);
            }
        }
        return Wire.answer(http).json(server);
    }

    private static boolean isAbsent(IOException e) {
        return e instanceof ConnectException || e instanceof UnknownHostException || e instanceof SSLException;
    }

    private Failure unreachable(IOException e) {
        if (e instanceof ConnectException) {
            return new Failure(
                    "No server answers at " + server
                            + ". Start one with \"noughts serve\", or name another with --server or NOUGHTS_SERVER.",
                    e);
        }
        return Failure.cannot(
                "reach", server, e instanceof UnknownHostException ? new IOException("unknown host", e) : e);
    }

    private record Setback(Failure failure, Duration askedPause, String notice) {}
}
