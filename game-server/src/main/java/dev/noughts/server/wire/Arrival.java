package dev.noughts.server.wire;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;
import static dev.noughts.kernel.refusal.RefusalCode.UNAVAILABLE;

import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.server.limits.TransitRoom;
import dev.noughts.server.problem.Problem;
import dev.noughts.server.request.BodyReader;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.io.EofException;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.Invocable;
import org.springframework.http.HttpStatus;

/** A request whose body is collected before the application sees it. One that is here already passes on the same thread. */
final class Arrival extends Request.Wrapper {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(10);
    // Most clients read no refusal until they have sent everything, so this much is read and thrown away.
    private static final int MOST_SWALLOWED = 2 * 1024 * 1024;

    private final HeldAnswer answer;
    private final TransitRoom.Place place;
    private final Handler application;
    private final int mostBytes;
    // Either the body ends or the wait for it does, whichever sets this first.
    private final AtomicBoolean decided = new AtomicBoolean();
    private final Callback.Completable refused = new Callback.Completable();
    private ByteArrayOutputStream kept = new ByteArrayOutputStream(0);
    private long received;
    private Content.Chunk unread = Content.Chunk.EOF;

    Arrival(Request request, HeldAnswer answer, TransitRoom.Place place, Handler application) {
        super(request);
        this.answer = answer;
        this.place = place;
        this.application = application;
        this.mostBytes = BodyReader.mostBytes(request);
    }

    void begin() {
        if (collect()) {
            passOn();
        } else {
            place.waitForClient(2 * mostBytes, TIME_LIMIT, this::refuse);
            awaitMore();
        }
    }

    @Override
    public Content.Chunk read() {
        Content.Chunk chunk = unread;
        unread = Content.Chunk.EOF;
        return chunk;
    }

    private void awaitMore() {
        demand(Invocable.from(Invocable.InvocationType.NON_BLOCKING, () -> {
            if (collect()) {
                getContext().execute(this::passOn);
            } else {
                awaitMore();
            }
        }));
    }

    /** Reads what has come; true if there is no more to wait for. */
    private boolean collect() {
        while (Math.max(received, getLength()) <= MOST_SWALLOWED) {
            Content.Chunk chunk = super.read();
            if (chunk == null) {
                return false;
            }
            if (Content.Chunk.isFailure(chunk)) {
                unread = chunk;
                return true;
            }
            received += chunk.remaining();
            // One byte over the limit is enough for the application to refuse it, after its other checks.
            byte[] bytes = new byte[Math.min(chunk.remaining(), mostBytes + 1 - kept.size())];
            chunk.getByteBuffer().get(bytes);
            kept.writeBytes(bytes);
            chunk.release();
            if (chunk.isLast()) {
                break;
            }
        }
        unread = Content.Chunk.from(ByteBuffer.wrap(kept.toByteArray()), true);
        // A wait keeps this object, but must not keep its body.
        kept = new ByteArrayOutputStream(0);
        return true;
    }

    private void passOn() {
        place.leave();
        if (!decided.compareAndSet(false, true)) {
            var unused = refused.whenComplete((sent, failure) -> answer.failed(new EofException()));
        } else if (Content.Chunk.isFailure(unread)) {
            // The client has gone, or its chunks are malformed.
            Response.writeError(getWrapped(), answer, answer, HttpStatus.BAD_REQUEST.value());
        } else {
            answer.takeFrom(application, this);
        }
    }

    /** Runs on any thread, so it leaves the request alone: closing the connection makes the reader end that. */
    private void refuse(TransitRoom.Eviction why) {
        if (decided.compareAndSet(false, true)) {
            Refusal refusal = why == TransitRoom.Eviction.TOO_SLOW
                    ? INVALID_REQUEST.because("The body did not arrive whole within " + TIME_LIMIT.toSeconds()
                            + " s. Send the request again.")
                    : UNAVAILABLE.because("Too many bodies are arriving slowly. Send the request again shortly.");
            answer.getHeaders().put(HttpFields.CONNECTION_CLOSE);
            Problem.of(refusal).writeTo(answer.getWrapped(), refused);
            answer.cut();
        }
    }
}
