package dev.noughts.webhooks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.Optional;
import java.util.Scanner;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Receivers that misbehave. Each goes on until its connection is closed, so a test ends only if the poster closes it. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class PosterTest {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
    private static final Duration AMPLE = Duration.ofMinutes(5);

    @Test
    void anAnswerThatDripsRunsOutOfTime() throws Exception {
        assertThat(postTo("HTTP/1.1 200 OK\r\nSlow: ", "z", Duration.ofSeconds(2)))
                .hasValue("The receiver did not answer within 2 s");
    }

    @Test
    void anEndlessBodyIsCutOffAndItsStatusCounts() throws Exception {
        String chunked = " \r\nTransfer-Encoding: chunked\r\n\r\n";
        String chunk = "1000\r\n" + "z".repeat(0x1000) + "\r\n";

        assertThat(postTo("HTTP/1.1 200" + chunked, chunk, AMPLE)).isEmpty();
        assertThat(postTo("HTTP/1.1 500" + chunked, chunk, AMPLE)).hasValue("The receiver answered 500");
    }

    @Test
    void whatIsNotHttpIsNamedAndNotQuoted() throws Exception {
        assertThat(postTo("\0\033[2J" + "z".repeat(5000) + "\r\n\r\n", "z", AMPLE))
                .hasValue("The receiver's answer is not valid HTTP");
    }

    @Test
    void aClosedPortIsNamed() throws Exception {
        try (Socket notListening = new Socket()) {
            notListening.bind(new InetSocketAddress(LOOPBACK, 0));

            assertThat(post(notListening.getLocalPort(), AMPLE, CompletableFuture.completedFuture(null)))
                    .hasValue("No connection could be made to the receiver");
        }
    }

    private static Optional<String> postTo(String beginning, String repeated, Duration patience) throws Exception {
        try (ServerSocket receiver = new ServerSocket(0, 1, LOOPBACK)) {
            CompletableFuture<Void> hungUp = CompletableFuture.runAsync(
                    () -> answer(receiver, beginning, repeated), task -> new Thread(task).start());
            return post(receiver.getLocalPort(), patience, hungUp);
        }
    }

    private static Optional<String> post(int port, Duration patience, Future<?> hungUp) throws Exception {
        ReceiverUrl url = ReceiverUrl.parse("http://127.0.0.1:" + port);
        try (Poster poster = new Poster(patience)) {
            Optional<String> error = poster.post(url, SigningSecret.random(), new Outbox.Letter(1, "letter_1", "{}"));
            hungUp.get();
            return error;
        }
    }

    private static void answer(ServerSocket receiver, String beginning, String repeated) {
        try (Socket socket = receiver.accept()) {
            new Scanner(socket.getInputStream(), ISO_8859_1).findWithinHorizon("\\{}", 0);
            socket.getOutputStream().write(beginning.getBytes(ISO_8859_1));
            while (true) {
                socket.getOutputStream().write(repeated.getBytes(ISO_8859_1));
                LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
            }
        } catch (IOException hungUp) {
            // As it should.
        }
    }
}
