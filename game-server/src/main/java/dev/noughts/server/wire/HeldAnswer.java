package dev.noughts.server.wire;

import static dev.noughts.kernel.refusal.RefusalCode.UNAVAILABLE;

import dev.noughts.server.limits.TransitRoom;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpServletResponseWrapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Keeps what is written to it until it is sent. Once closed it keeps nothing, so a wait's answer passes through. */
final class HeldAnswer extends HttpServletResponseWrapper implements AutoCloseable {
    // A socket takes this much at once, whether or not its client reads.
    private static final int PIECE_BYTES = 16 * 1024;
    private static final Duration TIME_LIMIT = Duration.ofMinutes(5);

    private final HttpServletResponse response;
    private final TransitRoom.Place place;
    private final Queue<byte[]> pieces = new ArrayDeque<>();
    private final ServletOutputStream keeper = new Keeper();
    private ByteArrayOutputStream last = new ByteArrayOutputStream();
    private boolean outOfRoom;
    private boolean leaving;
    private volatile boolean closed;

    HeldAnswer(HttpServletResponse response, TransitRoom.Place place) {
        super(response);
        this.response = response;
        this.place = place;
    }

    void send(HttpServletRequest request) throws IOException {
        if (!pieces.isEmpty()) {
            pieces.add(last.toByteArray());
            response.setContentLength(
                    pieces.stream().mapToInt(piece -> piece.length).sum());
            Outflow outflow = new Outflow(new Pieces(pieces));
            outflow.open(request);
            leaving = true;
            place.waitForClient(last.size(), TIME_LIMIT, why -> outflow.drop());
            outflow.whenGone(place::leave);
        } else if (last.size() > 0) {
            response.setContentLength(last.size());
            last.writeTo(response.getOutputStream());
        }
    }

    @Override
    public ServletOutputStream getOutputStream() throws IOException {
        return closed ? super.getOutputStream() : keeper;
    }

    @Override
    public void flushBuffer() throws IOException {
        if (closed) {
            super.flushBuffer();
        }
    }

    @Override
    public void resetBuffer() {
        super.resetBuffer();
        forget();
    }

    @Override
    public void reset() {
        super.reset();
        forget();
    }

    @Override
    public void close() {
        closed = true;
        if (!leaving) {
            forget();
        }
    }

    private void forget() {
        if (!pieces.isEmpty()) {
            pieces.clear();
            place.leave();
        }
        last = new ByteArrayOutputStream(0);
        outOfRoom = false;
    }

    private record Pieces(Queue<byte[]> unsent) implements Outflow.Source {
        @Override
        public byte @Nullable [] next() {
            return unsent.poll();
        }

        @Override
        public boolean hasEnded() {
            return true;
        }
    }

    private final class Keeper extends ServletOutputStream {
        @Override
        public void write(int one) {
            write(new byte[] {(byte) one}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            // A writer that has failed may still flush what it had.
            if (outOfRoom) {
                return;
            }
            last.write(bytes, offset, length);
            if (last.size() <= PIECE_BYTES) {
                return;
            }
            if (place.grow(last.size())) {
                pieces.add(last.toByteArray());
                last.reset();
            } else {
                forget();
                outOfRoom = true;
                throw UNAVAILABLE.because("This node is making too many large answers. Try again shortly.");
            }
        }

        @Override
        public boolean isReady() {
            return true;
        }

        @Override
        public void setWriteListener(WriteListener listener) {
            throw new IllegalStateException("A stream writes to the response of its AsyncContext.");
        }
    }
}
