package dev.noughts.server.wire;

import jakarta.servlet.DispatcherType;
import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import java.io.ByteArrayInputStream;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A request whose body was waited for. Until closed it passes for a new one, as no filter or guard has seen it yet. */
final class ResumedRequest extends HttpServletRequestWrapper implements AutoCloseable {
    private final Supplier<byte[]> body;
    private @Nullable ServletInputStream in;
    private volatile boolean closed;

    ResumedRequest(HttpServletRequest request, Supplier<byte[]> body) {
        super(request);
        this.body = body;
    }

    @Override
    public DispatcherType getDispatcherType() {
        return closed ? super.getDispatcherType() : DispatcherType.REQUEST;
    }

    @Override
    public ServletInputStream getInputStream() {
        if (in == null) {
            in = new Collected(new ByteArrayInputStream(body.get()));
        }
        return in;
    }

    /** A wait dispatches this same object again with its answer, which must not run the command a second time. */
    @Override
    public void close() {
        closed = true;
    }

    private static final class Collected extends ServletInputStream {
        private final ByteArrayInputStream bytes;

        Collected(ByteArrayInputStream bytes) {
            this.bytes = bytes;
        }

        @Override
        public int read() {
            return bytes.read();
        }

        @Override
        public int read(byte[] buffer, int offset, int length) {
            return length == 0 ? 0 : bytes.read(buffer, offset, length);
        }

        @Override
        public boolean isFinished() {
            return bytes.available() == 0;
        }

        @Override
        public boolean isReady() {
            return true;
        }

        @Override
        public void setReadListener(ReadListener listener) {
            throw new IllegalStateException("The body has been read.");
        }
    }
}
