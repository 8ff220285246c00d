package dev.noughts.server.wire;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;
import static dev.noughts.kernel.refusal.RefusalCode.UNAVAILABLE;

import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.server.limits.TransitRoom;
import dev.noughts.server.problem.Problem;
import dev.noughts.server.request.BodyReader;
import jakarta.servlet.AsyncContext;
import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Collects one body with non-blocking I/O, then dispatches its request again, whether or not all of it came. */
final class Arrival implements ReadListener {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(10);
    // Most clients read no refusal until they have sent everything, so this much is read and thrown away.
    private static final int MOST_SWALLOWED = 2 * 1024 * 1024;

    private final AsyncContext exchange;
    private final ServletInputStream in;
    private final long declared;
    private final TransitRoom.Place place;
    private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
    private long received;
    private boolean over;
    private @Nullable Refusal failure;

    Arrival(HttpServletRequest request, TransitRoom.Place place) throws IOException {
        this.in = request.getInputStream();
        this.declared = request.getContentLengthLong();
        this.exchange = request.startAsync();
        this.place = place;
    }

    private static Refusal late() {
        return INVALID_REQUEST.because(
                "The body did not arrive whole within " + TIME_LIMIT.toSeconds() + " s. Send the request again.");
    }

    private static Refusal crowdedOut() {
        return UNAVAILABLE.because("Too many bodies are arriving slowly. Send the request again shortly.");
    }

    void begin() {
        exchange.setTimeout(0);
        if (declared > MOST_SWALLOWED) {
            resume(BodyReader.tooLarge());
        } else if (place.waitForClient(
                2 * BodyReader.MOST_BYTES,
                TIME_LIMIT,
                why -> resume(why == TransitRoom.Eviction.TOO_SLOW ? late() : crowdedOut()))) {
            listen();
        } else {
            resume(crowdedOut());
        }
    }

    private synchronized void listen() {
        if (!over) {
            in.setReadListener(this);
        }
    }

    /** The request has a thread again. */
    void leave() {
        place.leave();
    }

    synchronized boolean isWhole() {
        return failure == null;
    }

    synchronized byte[] body() {
        if (received > BodyReader.MOST_BYTES) {
            throw BodyReader.tooLarge();
        }
        if (failure != null) {
            throw failure;
        }
        return kept.toByteArray();
    }

    @Override
    public synchronized void onDataAvailable() throws IOException {
        byte[] buffer = new byte[1024];
        while (!over && !in.isFinished() && in.isReady()) {
            int length = Math.max(0, in.read(buffer));
            received += length;
            if (received <= BodyReader.MOST_BYTES) {
                kept.write(buffer, 0, length);
            } else if (received > MOST_SWALLOWED) {
                resume(BodyReader.tooLarge());
            }
        }
    }

    @Override
    public void onAllDataRead() {
        resume(null);
    }

    /** The client has gone, or its chunks are malformed. The server closes the connection next. */
    @Override
    public synchronized void onError(Throwable cause) {
        leave();
        if (end(late())) {
            try {
                Line.of(exchange.getRequest()).allowAnswer();
                HttpServletResponse response = (HttpServletResponse) exchange.getResponse();
                Problem.ofStatus(HttpServletResponse.SC_BAD_REQUEST).writeTo(response);
                response.flushBuffer();
            } catch (IOException e) {
                // There is nobody to tell.
            }
            exchange.complete();
        }
    }

    private synchronized void resume(@Nullable Refusal refusal) {
        if (end(refusal)) {
            try {
                exchange.dispatch();
            } catch (IllegalStateException e) {
                // Tomcat has ended the request itself.
                leave();
            }
        }
    }

    private boolean end(@Nullable Refusal refusal) {
        if (over) {
            return false;
        }
        over = true;
        failure = refusal;
        return true;
    }
}
