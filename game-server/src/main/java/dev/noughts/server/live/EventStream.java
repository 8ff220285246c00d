package dev.noughts.server.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpVersion;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.Invocable;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/** Writes a subscription's messages as server-sent events. A client that takes nothing for too long is cut off. */
final class EventStream implements Subscription.Outlet {
    private static final Duration STUCK = Duration.ofSeconds(30);
    private static final int CHARS_PER_WRITE = 2000;

    private final Subscription subscription;
    private final int heartbeatSeconds;
    private final JsonMapper json;
    private final Response response;
    private final Callback exchange;
    private final EndPoint connection;
    private final boolean chunked;
    private final long usualIdleMillis;
    // Due from the start, since some clients and proxies pass on no headers until the body begins.
    private volatile boolean heartbeatDue = true;
    private int seconds;

    EventStream(
            Subscription subscription, int heartbeatSeconds, JsonMapper json, Response response, Callback exchange) {
        this.subscription = subscription;
        this.heartbeatSeconds = heartbeatSeconds;
        this.json = json;
        this.response = response;
        this.exchange = exchange;
        connection =
                response.getRequest().getConnectionMetaData().getConnection().getEndPoint();
        chunked = response.getRequest().getConnectionMetaData().getHttpVersion() == HttpVersion.HTTP_1_1;
        if (chunked) {
            response.getHeaders().put(HttpHeader.TRANSFER_ENCODING, "chunked");
        }
        usualIdleMillis = connection.getIdleTimeout();
        // Heartbeats keep it from being idle for as long as its client reads.
        connection.setIdleTimeout(STUCK.toMillis());
        response.getRequest().addFailureListener(failure -> subscription.drop());
    }

    /** Called once a second. */
    void tick() {
        if (++seconds % heartbeatSeconds == 0) {
            heartbeatDue = true;
            subscription.wake();
        }
    }

    @Override
    public @Nullable CompletableFuture<?> write(Supplier<Script.@Nullable Message> messages) {
        Callback.Completable write = new Callback.Completable(Invocable.InvocationType.NON_BLOCKING);
        if (!response.isCommitted()) {
            response.write(false, BufferUtil.EMPTY_BUFFER, write);
            return write;
        }
        StringBuilder text = new StringBuilder();
        for (Script.Message next; text.length() < CHARS_PER_WRITE && (next = messages.get()) != null; ) {
            text.append("id: " + next.id() + "\ndata: " + json.writeValueAsString(next.data()) + "\n\n");
        }
        if (text.isEmpty() && heartbeatDue) {
            heartbeatDue = false;
            text.append(":\n\n");
        }
        if (text.isEmpty()) {
            return null;
        }
        connection.write(write, framed(text.toString().getBytes(UTF_8)));
        return write;
    }

    /** Jetty would send a chunk's last line break with the next chunk, and some clients, such as urllib3, wait for it. */
    private ByteBuffer framed(byte[] bytes) {
        if (!chunked) {
            return ByteBuffer.wrap(bytes);
        }
        byte[] size = (Integer.toHexString(bytes.length) + "\r\n").getBytes(UTF_8);
        return ByteBuffer.allocate(size.length + bytes.length + 2)
                .put(size)
                .put(bytes)
                .put((byte) '\r')
                .put((byte) '\n')
                .flip();
    }

    /** This fails the write, which brings on the end. */
    @Override
    public void cut() {
        connection.close();
    }

    @Override
    public void end(CompletableFuture<?> lastWrite) {
        connection.setIdleTimeout(usualIdleMillis);
        exchange.completeWith(lastWrite);
    }
}
