package dev.noughts.load.wire;

import java.io.Closeable;
import java.io.IOException;
import java.net.URI;

/** A Socket.IO client on a WebSocket (Engine.IO protocol 4), in one namespace. */
public final class SocketIo implements Closeable {
    private static final String PING = "2";
    private static final String PONG = "3";

    private final WebSocket socket;
    private final String event;

    public SocketIo(URI server, String namespace) throws IOException {
        socket = new WebSocket(server, "/socket.io/?EIO=4&transport=websocket");
        event = "42/" + namespace + ",";
        awaitPacket("0");
        socket.sendText("40/" + namespace + ",");
        awaitPacket("40/" + namespace + ",");
    }

    /** The arguments are JSON, separated by commas. */
    public void emit(String name, String arguments) throws IOException {
        socket.sendText(event + "[\"" + name + "\"," + arguments + "]");
    }

    /** The next event of this name, passing over others. */
    public String await(String name) throws IOException {
        return awaitPacket(event + "[\"" + name + "\"");
    }

    private String awaitPacket(String opening) throws IOException {
        // Pings keep the socket from timing out, and boardgame.io answers a refused move with silence.
        for (int pings = 0; pings < 5; ) {
            String packet = socket.receive();
            if (packet.startsWith(opening)) {
                return packet;
            }
            if (packet.equals(PING)) {
                socket.sendText(PONG);
                pings++;
            }
        }
        throw new WrongAnswer(opening, "only pings");
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
