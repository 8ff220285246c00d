package dev.noughts.server.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.noughts.server.support.Client;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.util.stream.Stream;

/** A connection that sends and reads only when it is told to. */
public final class RawClient implements AutoCloseable {
    private final Socket socket = new Socket();
    private final BufferedReader answer;

    /** Sends the head of a request such as {@code GET /games}. */
    public RawClient(Client client, String request, String... headers) throws IOException {
        socket.setReceiveBufferSize(2048);
        socket.setSoTimeout(60_000);
        socket.connect(new InetSocketAddress(
                InetAddress.getLoopbackAddress(), URI.create(client.address()).getPort()));
        answer = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
        send(request.replaceFirst(" ", " /api/v1") + " HTTP/1.1\r\nHost: test\r\n"
                + (client.token() == null ? "" : "Authorization: Bearer " + client.token() + "\r\n")
                + String.join(
                        "", Stream.of(headers).map(header -> header + "\r\n").toList()) + "\r\n");
    }

    public void send(String text) throws IOException {
        send(text.getBytes(UTF_8));
    }

    public void send(byte[] bytes) throws IOException {
        socket.getOutputStream().write(bytes);
    }

    public int status() {
        return Integer.parseInt(answer.lines().findFirst().orElseThrow().substring(9, 12));
    }

    /** Everything until the service closes the connection. */
    public String rest() {
        return String.join("\n", answer.lines().toList());
    }

    @Override
    public void close() {
        try {
            socket.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
