package dev.noughts.load.wire;

import java.io.Closeable;
import java.io.IOException;
import java.net.URI;

/** One keep-alive connection, with one request under way at a time. */
public final class Http implements Closeable {
    private static final int CHUNKED = -1;

    private final Wire wire;
    private final String host;
    private int length;

    public Http(URI server) throws IOException {
        wire = new Wire(server);
        host = " HTTP/1.1\r\nHost: " + server.getAuthority() + "\r\n";
    }

    public static String bearer(String token) {
        return "Authorization: Bearer " + token + "\r\n";
    }

    public Answer get(String path) throws IOException {
        return get(path, "");
    }

    /** Each of the headers ends in CR LF. */
    public Answer get(String path, String headers) throws IOException {
        wire.write("GET " + path + host + headers + "\r\n");
        return new Answer(readHead(), readBody());
    }

    public Answer post(String path, String headers, String json) throws IOException {
        wire.write("POST " + path + host + headers + "Content-Type: application/json\r\nContent-Length: "
                + json.length() + "\r\n\r\n" + json);
        return new Answer(readHead(), readBody());
    }

    /** Gives the connection over to a stream of server-sent events. */
    public void subscribe(String path) throws IOException {
        wire.write("GET " + path + host + "\r\n");
        int status = readHead();
        if (status != 200) {
            throw new WrongAnswer("a stream", status + " " + readBody());
        }
    }

    /** Gives the connection over to a WebSocket. */
    Wire upgrade(String path) throws IOException {
        wire.write("GET " + path + host + "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                + "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n");
        int status = readHead();
        if (status != 101) {
            throw new WrongAnswer("a WebSocket", status + " " + readBody());
        }
        return wire;
    }

    /** Reads the stream until this text has come. */
    public void awaitInStream(String text) throws IOException {
        StringBuilder seen = new StringBuilder();
        while (seen.indexOf(text) < 0) {
            String chunk = readChunk();
            if (chunk.isEmpty()) {
                throw new WrongAnswer(text, "a stream that ended after " + seen);
            }
            seen.append(chunk);
        }
    }

    private int readHead() throws IOException {
        String first = wire.line();
        if (!first.startsWith("HTTP/1.1 ")) {
            throw new WrongAnswer("HTTP/1.1", first);
        }
        length = 0;
        for (String header = wire.line(); !header.isEmpty(); header = wire.line()) {
            if (is(header, "Content-Length:")) {
                length = Integer.parseInt(
                        header.substring(header.indexOf(':') + 1).strip());
            } else if (is(header, "Transfer-Encoding:")) {
                length = CHUNKED;
            }
        }
        return Integer.parseInt(first, 9, 12, 10);
    }

    private static boolean is(String header, String name) {
        return header.regionMatches(true, 0, name, 0, name.length());
    }

    private String readBody() throws IOException {
        if (length != CHUNKED) {
            return wire.text(length);
        }
        StringBuilder body = new StringBuilder();
        for (String chunk = readChunk(); !chunk.isEmpty(); chunk = readChunk()) {
            body.append(chunk);
        }
        return body.toString();
    }

    // Jetty sends the line break that ends a chunk only with the next one, so it must not be waited for.
    private String readChunk() throws IOException {
        String line = wire.line();
        int size = Integer.parseInt(line.isEmpty() ? wire.line() : line, 16);
        return size == 0 ? wire.line() : wire.text(size);
    }

    @Override
    public void close() throws IOException {
        wire.close();
    }
}
