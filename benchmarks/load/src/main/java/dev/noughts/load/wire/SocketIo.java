package dev.noughts.load.wire;

import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.util.Base64;

/** A Socket.IO client on a WebSocket (Engine.IO protocol 4), in one namespace. */
public final class SocketIo implements Closeable {
    private static final int WHOLE_TEXT_FRAME = 0x81;
    private static final int MASKED = 0x80;
    private static final int TWO_BYTE_LENGTH = 126;
    private static final String PING = "2";
    private static final String PONG = "3";

    private final Wire wire;
    private final String event;

    public SocketIo(URI server, String namespace) throws IOException {
        wire = new Wire(server);
        event = "42/" + namespace + ",";
        wire.write("GET /socket.io/?EIO=4&transport=websocket HTTP/1.1\r\nHost: " + server.getAuthority()
                + "\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: "
                + Base64.getEncoder().encodeToString(new byte[16]) + "\r\n\r\n");
        String line = wire.line();
        if (!line.startsWith("HTTP/1.1 101")) {
            throw new WrongAnswer("a WebSocket", line);
        }
        while (!line.isEmpty()) {
            line = wire.line();
        }
        awaitPacket("0");
        send("40/" + namespace + ",");
        awaitPacket("40/" + namespace + ",");
    }

    /** The arguments are JSON, separated by commas. */
    public void emit(String name, String arguments) throws IOException {
        send(event + "[\"" + name + "\"," + arguments + "]");
    }

    /** The next event of this name, passing over others. */
    public String await(String name) throws IOException {
        return awaitPacket(event + "[\"" + name + "\"");
    }

    private String awaitPacket(String opening) throws IOException {
        // Pings keep the socket from timing out, and boardgame.io answers a refused move with silence.
        for (int pings = 0; pings < 5; ) {
            String packet = receive();
            if (packet.startsWith(opening)) {
                return packet;
            }
            if (packet.equals(PING)) {
                send(PONG);
                pings++;
            }
        }
        throw new WrongAnswer(opening, "only pings");
    }

    private String receive() throws IOException {
        int kind = wire.octet();
        int length = wire.octet();
        if (kind != WHOLE_TEXT_FRAME || length > TWO_BYTE_LENGTH) {
            throw new WrongAnswer("a text frame under 64 KB", "a frame that starts " + kind + " " + length);
        }
        return wire.text(length < TWO_BYTE_LENGTH ? length : (wire.octet() << 8) | wire.octet());
    }

    // A mask of zeros leaves the text as it is.
    private void send(String packet) throws IOException {
        int length = packet.length();
        StringBuilder frame = new StringBuilder().append((char) WHOLE_TEXT_FRAME);
        if (length < TWO_BYTE_LENGTH) {
            frame.append((char) (MASKED | length));
        } else {
            frame.append((char) (MASKED | TWO_BYTE_LENGTH))
                    .append((char) (length >> 8))
                    .append((char) (length & 0xff));
        }
        wire.write(frame.append("\0\0\0\0").append(packet).toString());
    }

    @Override
    public void close() throws IOException {
        wire.close();
    }
}
