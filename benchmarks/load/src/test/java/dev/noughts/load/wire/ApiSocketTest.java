package dev.noughts.load.wire;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;

class ApiSocketTest {
    private static final String UPGRADED = "HTTP/1.1 101 Switching Protocols\r\n\r\n";
    private static final String PING = frame(0x89, "hi");

    private interface Talk {
        void on(ApiSocket socket) throws IOException;
    }

    @Test
    void anAnswerIsFoundBehindPushesAndPingsAndInPieces() throws Exception {
        String script = UPGRADED
                + frame(0x81, "{\"type\":\"game\",\"body\":{\"id\":\"early\"}}")
                + frame(0x01, "{\"id\":1,\"status\":201,")
                + PING
                + frame(0x80, "\"body\":{\"status\":\"waiting\"}}")
                + frame(0x81, "{\"type\":\"game\",\"body\":{\"id\":\"late\"}}");

        String sent = converse(script, socket -> {
            assertThat(socket.ask("start", "")).isEqualTo(new Answer(201, "{\"status\":\"waiting\"}"));
            assertThat(socket.awaitPush().text("id")).isEqualTo("late");
        });

        assertThat(sent).contains("{\"id\":1,\"type\":\"start\"}").endsWith("\u008a\u0082\0\0\0\0hi");
    }

    @Test
    void anythingButItsOwnAnswerFailsARequest() {
        assertFails(UPGRADED + frame(0x81, "{\"id\":2,\"status\":200,\"body\":{}}"), "an answer to request 1");
        assertFails(UPGRADED + frame(0x88, "\3\360Too slow"), "a close: Too slow");
        assertFails("HTTP/1.1 503 Unavailable\r\nContent-Length: 4\r\n\r\nfull", "503 full");
    }

    private static void assertFails(String script, String reason) {
        assertThatThrownBy(() -> converse(script, socket -> socket.ask("ping", "")))
                .isInstanceOf(WrongAnswer.class)
                .hasMessageContaining(reason);
    }

    /** Returns what the client sent to a server that says all of this at once. */
    private static String converse(String script, Talk talk) throws Exception {
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            FutureTask<String> heard = new FutureTask<>(() -> {
                try (Socket client = server.accept()) {
                    client.getOutputStream().write(script.getBytes(ISO_8859_1));
                    return new String(client.getInputStream().readAllBytes(), ISO_8859_1);
                }
            });
            new Thread(heard).start();
            try (ApiSocket socket = new ApiSocket(URI.create("http://127.0.0.1:" + server.getLocalPort()))) {
                talk.on(socket);
            }
            return heard.get();
        }
    }

    private static String frame(int first, String payload) {
        return "" + (char) first + (char) payload.length() + payload;
    }
}
