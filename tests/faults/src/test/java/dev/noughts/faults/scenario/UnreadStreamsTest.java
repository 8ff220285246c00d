package dev.noughts.faults.scenario;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.faults.cluster.Cluster;
import dev.noughts.faults.cluster.Node;
import dev.noughts.faults.cluster.Patience;
import dev.noughts.faults.play.Crowd;
import dev.noughts.faults.play.Person;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Streams with a long past that nobody reads, on the default heap. */
class UnreadStreamsTest {
    private final List<Socket> unread = new ArrayList<>();

    @Test
    void theyFitInTheHeapWhileOthersPlayOn() throws IOException {
        try (Cluster cluster = Cluster.start("unread-streams", 1)) {
            Node node = cluster.nodes().get(0);
            List<Person> people = Crowd.register(cluster);
            Players players = new Players(cluster, people.get(0), people.get(1));
            Person hoarder = people.get(2);
            IntStream.range(0, 1000)
                    .parallel()
                    .forEach(game -> assertThat(Players.sendTo(
                                            node,
                                            Players.command(
                                                    hoarder,
                                                    "/games",
                                                    Map.of(
                                                            "opponent",
                                                            Map.of("type", "link"),
                                                            "size",
                                                            Players.LARGEST)))
                                    .status())
                            .isEqualTo(201));
            String longGame = players.longGame();

            try {
                for (int streams = 0; streams < 1700; streams++) {
                    open(node, streams < 200 ? "/me/stream" : "/games/" + longGame + "/stream", hoarder);
                }

                Stopwatch time = new Stopwatch();
                String game = players.againstEachOther(60, 1, 4, 2, 5, 3);
                time.print("for a whole game beside " + unread.size() + " unread streams");
                assertThat(players.game(game).at("/result/reason").asString()).isEqualTo("line");
                assertThat(node.log()).noneMatch(line -> line.contains("OutOfMemory") || line.contains(" ERROR "));
            } finally {
                for (Socket stream : unread) {
                    stream.close();
                }
            }
        }
    }

    private void open(Node node, String path, Person reader) throws IOException {
        Socket socket = new Socket();
        unread.add(socket);
        socket.setReceiveBufferSize(2048);
        socket.setSoTimeout((int) Patience.LIMIT.toMillis());
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), node.port()));
        socket.getOutputStream()
                .write(("GET /api/v1" + path + " HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer " + reader.token()
                                + "\r\n\r\n")
                        .getBytes(US_ASCII));
        assertThat(new String(socket.getInputStream().readNBytes(12), US_ASCII)).isEqualTo("HTTP/1.1 200");
    }
}
