package dev.noughts.load.wire;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.URI;

/** A socket, read by the line or by the byte. Each byte becomes one character. */
final class Wire implements Closeable {
    private static final int PATIENCE_MILLIS = 60_000;

    private final Socket socket = new Socket(Proxy.NO_PROXY);
    private final byte[] buffer = new byte[4096];
    private int next;
    private int end;

    Wire(URI server) throws IOException {
        try {
            socket.setTcpNoDelay(true);
            socket.setSoTimeout(PATIENCE_MILLIS);
            socket.connect(
                    new InetSocketAddress(server.getHost(), server.getPort() < 0 ? 80 : server.getPort()),
                    PATIENCE_MILLIS);
        } catch (IOException e) {
            socket.close();
            throw new IOException("Cannot connect to " + server + ": " + e.getMessage(), e);
        }
    }

    void write(String text) throws IOException {
        socket.getOutputStream().write(text.getBytes(ISO_8859_1));
    }

    int octet() throws IOException {
        fill();
        return buffer[next++] & 0xff;
    }

    /** The next line, without its CR LF. */
    String line() throws IOException {
        fill();
        int stop = next;
        while (stop < end && buffer[stop] != '\n') {
            stop++;
        }
        if (stop == end) {
            return (text(end - next) + line()).stripTrailing();
        }
        return text(stop + 1 - next).stripTrailing();
    }

    String text(int length) throws IOException {
        String text = "";
        while (text.length() < length) {
            fill();
            int taken = Math.min(length - text.length(), end - next);
            text = text.concat(new String(buffer, next, taken, ISO_8859_1));
            next += taken;
        }
        return text;
    }

    private void fill() throws IOException {
        if (next == end) {
            int read = socket.getInputStream().read(buffer);
            if (read < 0) {
                throw new EOFException("The server closed the connection");
            }
            next = 0;
            end = read;
        }
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
