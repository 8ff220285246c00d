package dev.noughts.server.wire;

import static dev.noughts.kernel.refusal.RefusalCode.UNAVAILABLE;

import dev.noughts.server.limits.TransitRoom;
import dev.noughts.server.problem.Problem;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.io.EofException;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;

/** Keeps what the application writes, and when that is done sends it with its length, as fast as the client takes it. */
final class HeldAnswer extends Response.Wrapper implements Callback {
    static final String WRITER = HeldAnswer.class.getName();

    // A socket takes this much at once, whether or not its client reads.
    private static final int SMALL_BYTES = 16 * 1024;
    private static final Duration TIME_LIMIT = Duration.ofMinutes(5);

    private final Callback exchange;
    private final TransitRoom.Place place;
    private final List<ByteBuffer> pieces = new ArrayList<>(1);
    private int length;
    private int roomTaken;
    private boolean outOfRoom;

    HeldAnswer(Request request, Response response, Callback exchange, TransitRoom.Place place) {
        super(request, response);
        this.exchange = exchange;
        this.place = place;
    }

    void takeFrom(Request.Handler application, Request request) {
        try {
            if (!application.handle(request, this, this)) {
                Response.writeError(request, this, this, HttpStatus.NOT_FOUND.value());
            }
        } catch (Exception | Error e) {
            failed(e);
        }
    }

    void cut() {
        getRequest().getConnectionMetaData().getConnection().getEndPoint().close();
    }

    /** An answer that fails halfway starts afresh as a problem. */
    @Override
    public void setStatus(int status) {
        forget();
        super.setStatus(status);
    }

    @Override
    public void write(boolean last, @Nullable ByteBuffer bytes, Callback written) {
        if (bytes != null && getRequest().getMethod().equals("HEAD")) {
            length += bytes.remaining();
            bytes.position(bytes.limit());
        } else if (bytes != null && bytes.hasRemaining() && makeRoomFor(bytes.remaining())) {
            pieces.add(ByteBuffer.allocate(bytes.remaining()).put(bytes).flip());
        }
        if (outOfRoom) {
            written.failed(new EofException());
        } else {
            written.succeeded();
        }
    }

    @Override
    public void succeeded() {
        if (outOfRoom) {
            refuse();
        } else if (getRequest().getAttribute(WRITER) instanceof SlowClients.Writer writer) {
            writer.takeOver(getWrapped(), exchange);
        } else {
            send();
        }
    }

    @Override
    public void failed(Throwable failure) {
        if (outOfRoom) {
            refuse();
        } else {
            forget();
            exchange.failed(failure);
        }
    }

    /** A command has happened by now, so only the answer to a GET can be refused. */
    private boolean makeRoomFor(int more) {
        length += more;
        if (length > SMALL_BYTES && getRequest().getMethod().equals("GET") && !outOfRoom) {
            outOfRoom = !place.grow(length - roomTaken);
            roomTaken = length;
        }
        return !outOfRoom;
    }

    private void send() {
        if (length > 0) {
            getHeaders().put(HttpHeader.CONTENT_LENGTH, length);
        }
        Callback.Completable sent = new Callback.Completable(InvocationType.NON_BLOCKING);
        Content.copy(Content.Source.from(pieces.toArray(ByteBuffer[]::new)), getWrapped(), sent);
        if (!sent.isDone()) {
            place.waitForClient(pieces.isEmpty() ? 0 : length - roomTaken, TIME_LIMIT, why -> cut());
        }
        exchange.completeWith(sent.whenComplete((done, failure) -> forget()));
    }

    private void refuse() {
        forget();
        Problem.of(UNAVAILABLE.because("This node is making too many large answers. Try again shortly."))
                .writeTo(getWrapped(), exchange);
    }

    private void forget() {
        pieces.clear();
        length = 0;
        roomTaken = 0;
        place.leave();
    }
}
