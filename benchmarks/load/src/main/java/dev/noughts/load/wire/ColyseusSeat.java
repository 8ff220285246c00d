package dev.noughts.load.wire;

import java.io.Closeable;
import java.io.IOException;
import java.net.URI;

/** A player's socket to a room of Colyseus 0.16. A message is a code, a type and a value, the last two in MessagePack. */
public final class ColyseusSeat implements Closeable {
    private static final String JOIN_ROOM = "\012";
    private static final String ROOM_DATA = "\015";
    private static final int SHORT_ARRAY = 0x90;
    private static final int SHORT_STRING = 0xa0;

    private final WebSocket socket;

    /** Takes up the seat that the matchmaker has reserved. */
    public ColyseusSeat(URI server, Answer reservation) throws IOException {
        socket = new WebSocket(
                server,
                "/" + reservation.text("processId") + "/" + reservation.text("roomId") + "?sessionId="
                        + reservation.text("sessionId"));
        String greeting = socket.receive();
        if (!greeting.startsWith(JOIN_ROOM)) {
            socket.close();
            throw new WrongAnswer("a seat", greeting);
        }
        socket.sendBinary(JOIN_ROOM);
    }

    public static String message(String type, String packedValue) {
        return ROOM_DATA + string(type) + packedValue;
    }

    /** Packs a number from 0 to 127. */
    public static String number(int value) {
        return String.valueOf((char) value);
    }

    /** Packs up to 31 characters. */
    public static String string(String text) {
        return (char) (SHORT_STRING | text.length()) + text;
    }

    /** What comes before the items of an array of up to 15. */
    public static String arrayOf(int size) {
        return String.valueOf((char) (SHORT_ARRAY | size));
    }

    public void send(String message) throws IOException {
        socket.sendBinary(message);
    }

    public void expect(String message) throws IOException {
        String received = socket.receive();
        if (!received.equals(message)) {
            throw new WrongAnswer(show(message), show(received));
        }
    }

    private static String show(String message) {
        return "the bytes " + message.chars().boxed().toList();
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
