package dev.noughts.load.wire;

import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.util.concurrent.TimeUnit;

/** A client's WebSocket. Each byte of a message is one character, whether it is text or binary. */
public final class WebSocket implements Closeable {
    private static final int CONTINUATION = 0;
    private static final int TEXT = 1;
    private static final int BINARY = 2;
    private static final int PING = 9;
    private static final int PONG = 10;
    private static final int FINAL = 0x80;
    private static final int MASKED = 0x80;
    private static final int TWO_BYTE_LENGTH = 126;
    private static final long PATIENCE_NANOS = TimeUnit.MINUTES.toNanos(1);
    private static final long HEARTBEAT_NANOS = TimeUnit.SECONDS.toNanos(10);

    private final Wire wire;
    private long lastHeartbeat = System.nanoTime();

    public WebSocket(URI server, String path) throws IOException {
        Http http = new Http(server);
        try {
            wire = http.upgrade(path);
        } catch (IOException e) {
            http.close();
            throw e;
        }
    }

    public void sendText(String message) throws IOException {
        send(TEXT, message);
    }

    public void sendBinary(String message) throws IOException {
        send(BINARY, message);
    }

    /** The next message. Pings are answered on the way. */
    public String receive() throws IOException {
        String message = "";
        // Pings keep the read from timing out.
        long start = System.nanoTime();
        while (System.nanoTime() - start < PATIENCE_NANOS) {
            int first = wire.octet();
            String payload = wire.text(length());
            switch (first & 0x0f) {
                case TEXT, BINARY, CONTINUATION -> {
                    message = message.isEmpty() ? payload : message + payload;
                    if ((first & FINAL) != 0) {
                        return message;
                    }
                }
                case PING -> send(PONG, payload);
                default ->
                    throw new WrongAnswer("a message", "a close: " + payload.substring(Math.min(2, payload.length())));
            }
        }
        throw new WrongAnswer("a message", "only pings");
    }

    /** Sends a pong if one is due, for a socket that nobody reads. RFC 6455 allows one that was not asked for. */
    public void keepAlive() throws IOException {
        if (System.nanoTime() - lastHeartbeat > HEARTBEAT_NANOS) {
            lastHeartbeat = System.nanoTime();
            send(PONG, "");
        }
    }

    private int length() throws IOException {
        int length = wire.octet();
        if (length > TWO_BYTE_LENGTH) {
            throw new WrongAnswer("an unmasked frame under 64 KB", "one with the length code " + length);
        }
        return length < TWO_BYTE_LENGTH ? length : (wire.octet() << 8) | wire.octet();
    }

    // A mask of zeros leaves the payload as it is.
    private void send(int kind, String payload) throws IOException {
        int length = payload.length();
        StringBuilder frame = new StringBuilder(length + 8).append((char) (FINAL | kind));
        if (length < TWO_BYTE_LENGTH) {
            frame.append((char) (MASKED | length));
        } else {
            frame.append((char) (MASKED | TWO_BYTE_LENGTH))
                    .append((char) (length >> 8))
                    .append((char) (length & 0xff));
        }
        wire.write(frame.append("\0\0\0\0").append(payload).toString());
    }

    @Override
    public void close() throws IOException {
        wire.close();
    }
}
