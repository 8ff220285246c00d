package dev.noughts.faults.scenario;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.faults.cluster.Cluster;
import dev.noughts.faults.cluster.Node;
import dev.noughts.faults.cluster.Patience;
import dev.noughts.faults.play.Person;
import dev.noughts.faults.wire.Call;
import dev.noughts.faults.wire.Http;
import dev.noughts.faults.wire.Reply;
import dev.noughts.faults.wire.Way;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Sockets that watch long games, ask for large answers or repeat one costly command, and never read; on the default heap. */
class UnreadSocketsTest {
    private static final int SOCKETS = 3000;
    private static final int ASKERS = 200;
    private static final int REPEATERS = 1000;
    private static final Duration LONGEST_COMMAND = Duration.ofSeconds(30);

    // Each with what it has yet to send.
    private final Map<SocketChannel, ByteBuffer> unread = new LinkedHashMap<>();
    private final Map<Way, Duration> slowest = new TreeMap<>();
    private final Map<Way, Integer> shed = new TreeMap<>();

    @AfterEach
    void hangUp() throws IOException {
        for (SocketChannel socket : unread.keySet()) {
            socket.close();
        }
    }

    @Test
    void theyFitInTheHeapAndAreCutOffWhileOthersPlayOn() throws IOException {
        try (Cluster cluster = Cluster.start("unread-sockets", 1)) {
            Node node = cluster.nodes().get(0);
            Players players = new Players(cluster);
            List<String> games = List.of(players.longGame(), players.longGame());
            ByteBuffer watches = frames(games.stream().map(game -> Map.of("type", "watch", "game", game)));
            // An answer repeats the id.
            ByteBuffer asks =
                    frames(Collections.nCopies(150, Map.of("type", "ping", "id", "x".repeat(15_000))).stream());
            // Each repeat replays the whole game, under its lock.
            String over = players.longGame();
            players.ask(Players.command(players.ada, "/games/" + over + "/resign", Map.of())
                    .with("Idempotency-Key", "once"));
            ByteBuffer repeats = frames(Stream.concat(
                    Stream.of(Map.of("type", "hello", "token", players.ada.token())),
                    Collections.nCopies(10, Map.of("type", "resign", "game", over, "key", "once")).stream()));
            for (int number = 0; number < SOCKETS; number++) {
                open(node, (number < ASKERS ? asks : number < ASKERS + REPEATERS ? repeats : watches).duplicate());
            }
            // The first may have been cut off already, if the machine is slow.
            assertThat(openSockets(cluster)).isGreaterThan(SOCKETS / 2);

            Stopwatch time = new Stopwatch();
            Patience.until("only the player's socket is left", () -> {
                unread.forEach(UnreadSocketsTest::sendWhatFits);
                for (Way way : Way.values()) {
                    playAGame(node, way, players.bob);
                }
                return openSockets(cluster) == 1;
            });
            time.print("until " + SOCKETS + " unread sockets were cut off");
            System.out.println("The slowest command beside them: " + slowest + ". Attempts shed: " + shed);
            assertThat(node.log()).noneMatch(line -> line.contains("OutOfMemory") || line.contains(" ERROR "));
        }
    }

    private void playAGame(Node node, Way way, Person player) {
        Map<String, Object> settings = Map.of("opponent", Map.of("type", "guest", "name", "Gil"));
        Reply last = send(node, way, Players.command(player, "/games", settings));
        for (int square : List.of(1, 4, 2, 5, 3)) {
            last = send(node, way, Players.move(player, last.body().get("id").asString(), square));
        }
        assertThat(last.body().at("/result/reason").asString()).isEqualTo("line");
    }

    /** It may be shed, but its connection must hold. */
    private Reply send(Node node, Way way, Call command) {
        long started = System.nanoTime();
        while (true) {
            Reply reply = way == Way.SOCKET
                    ? node.sockets().send(command, LONGEST_COMMAND)
                    : Http.send(node.front().port(), command, LONGEST_COMMAND);
            Duration took = Duration.ofNanos(System.nanoTime() - started);
            assertThat(took).as("%s over %s, after %s", command, way, reply).isLessThan(LONGEST_COMMAND);
            if (reply.status() != 503) {
                assertThat(reply).matches(Reply::succeeded);
                slowest.merge(way, took, (one, other) -> Collections.max(List.of(one, other)));
                return reply;
            }
            shed.merge(way, 1, Integer::sum);
            Patience.pause(Duration.ofMillis(250));
        }
    }

    private void open(Node node, ByteBuffer toSend) throws IOException {
        SocketChannel channel = SocketChannel.open();
        unread.put(channel, toSend);
        Socket socket = channel.socket();
        socket.setReceiveBufferSize(2048);
        socket.setSoTimeout((int) Patience.LIMIT.toMillis());
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), node.port()));
        socket.getOutputStream().write("""
                GET /api/v1/socket HTTP/1.1\r
                Host: test\r
                Connection: Upgrade\r
                Upgrade: websocket\r
                Sec-WebSocket-Version: 13\r
                Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r
                \r
                """.getBytes(US_ASCII));
        assertThat(new String(socket.getInputStream().readNBytes(12), US_ASCII)).isEqualTo("HTTP/1.1 101");
        channel.configureBlocking(false);
    }

    private static void sendWhatFits(SocketChannel socket, ByteBuffer rest) {
        try {
            socket.write(rest);
        } catch (IOException cutOff) {
            rest.position(rest.limit());
        }
    }

    /** Text frames with a mask of zeros. They are made here because a library's client would read. */
    private static ByteBuffer frames(Stream<Map<String, String>> messages) {
        ByteBuffer frames = ByteBuffer.allocateDirect(4 << 20);
        messages.map(Http.JSON::writeValueAsBytes).forEach(text -> {
            frames.put((byte) 0x81).put((byte) (0x80 | Math.min(text.length, 126)));
            if (text.length >= 126) {
                frames.putShort((short) text.length);
            }
            frames.putInt(0).put(text);
        });
        return frames.flip();
    }

    private static int openSockets(Cluster cluster) throws IOException {
        Call call = new Call("/actuator/prometheus", Map.of(), null).as(cluster.adminToken());
        try (InputStream metrics =
                Http.open(cluster.nodes().get(0).port(), call, LONGEST_COMMAND).getInputStream()) {
            return new String(metrics.readAllBytes(), US_ASCII)
                    .lines()
                    .filter(line -> line.startsWith("noughts_sockets_open"))
                    .map(line -> (int) Double.parseDouble(line.substring(line.lastIndexOf(' '))))
                    .findFirst()
                    .orElseThrow();
        }
    }
}
