package dev.noughts.load.wire;

import java.io.Closeable;
import java.io.IOException;
import java.net.URI;

/** The WebSocket of Noughts, with one request under way at a time. */
public final class ApiSocket implements Closeable {
    private static final String BODY = "\"body\":";

    private final WebSocket socket;
    private int requests;

    public ApiSocket(URI server) throws IOException {
        socket = new WebSocket(server, "/api/v1/socket");
    }

    /** Each of the fields starts with a comma. Pushes that come before the answer are passed over. */
    public Answer ask(String type, String fields) throws IOException {
        int id = ++requests;
        socket.sendText("{\"id\":" + id + ",\"type\":\"" + type + "\"" + fields + "}");
        String message;
        do {
            message = socket.receive();
        } while (isPush(message));
        Answer whole = new Answer(200, message);
        if (whole.number("id") != id) {
            throw new WrongAnswer("an answer to request " + id, message);
        }
        return new Answer(whole.number("status"), body(message));
    }

    /** The body of the next push. */
    public Answer awaitPush() throws IOException {
        String message = socket.receive();
        if (!isPush(message)) {
            throw new WrongAnswer("a push", message);
        }
        return new Answer(200, body(message));
    }

    public void keepAlive() throws IOException {
        socket.keepAlive();
    }

    private static boolean isPush(String message) {
        return message.startsWith("{\"type\":");
    }

    private static String body(String message) {
        int at = message.indexOf(BODY);
        return at < 0 ? "" : message.substring(at + BODY.length(), message.length() - 1);
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
