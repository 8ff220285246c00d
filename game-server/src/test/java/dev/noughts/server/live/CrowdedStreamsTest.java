package dev.noughts.server.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.command.game.Games;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.command.AbortGame;
import dev.noughts.kernel.command.ClaimSquare;
import dev.noughts.kernel.command.Opponent;
import dev.noughts.kernel.command.Settings;
import dev.noughts.kernel.command.SquareChoice;
import dev.noughts.kernel.command.StartGame;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.log.view.Views;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Events;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Together;
import dev.noughts.testdb.TestDatabase;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/** On a service of its own, so that the count of open streams is these tests' alone. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Tag("slow")
class CrowdedStreamsTest {
    private static Service service;

    private final Client ada = service.player();
    private final Client bob = service.player();

    @BeforeAll
    static void start() {
        service = Service.start(TestDatabase.create());
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @Test
    void anIdleStreamGetsHeartbeats() throws IOException {
        try (Socket idle = request("/games/" + ada.startWith(bob, "") + "/stream?after=2")) {
            assertThat(new BufferedReader(new InputStreamReader(idle.getInputStream(), UTF_8))
                            .lines()
                            .filter(":"::equals)
                            .limit(2))
                    .hasSize(2);
        }
    }

    @Test
    void eachChunkComesWithItsLastLineBreak() throws IOException {
        try (Socket stream = request("/games/" + ada.startWith(bob, "") + "/stream?after=2")) {
            StringBuilder text = new StringBuilder();
            while (!text.toString().endsWith("\r\n\r\n3\r\n:\n\n\r\n")) {
                text.append((char) stream.getInputStream().readNBytes(1)[0]);
            }

            assertThat(stream.getInputStream().available()).as("the next chunk").isZero();
        }
    }

    @Test
    void aPlayersStreamMayBeginWithMoreGamesThanAReaderMayFallBehind() {
        Games games = service.bean(Games.class);
        Opponent invited = new Opponent.Invited(new PlayerId(ada.id()));
        Settings settings = new Settings(Rules.CLASSIC, Mark.X, null);
        Together.run(
                51,
                i -> Stream.generate(() -> new GameId(UUID.randomUUID()))
                        .limit(100)
                        .map(id ->
                                games.send(new StartGame(id, new PlayerId(bob.id()), invited, Mark.X, settings, null)))
                        .toList());
        await().until(() -> service.bean(Views.class).catchUp());

        try (Events stream = ada.stream("/me/stream")) {
            assertThat(Stream.generate(stream::next)
                            .limit(5100)
                            .map(event -> event.text("/id"))
                            .distinct())
                    .hasSize(5100);
        }
    }

    @Test
    void moreStreamsAndWaitsThanThereAreThreadsOrConnectionsLeaveRoomToPlay() throws IOException {
        String game = ada.startWith(bob, "");
        List<Socket> sockets = new ArrayList<>();
        try {
            for (int i = 0; i < 450; i++) {
                sockets.add(request("/games/" + game + "?after=2&wait=30"));
                Socket stream = request("/games/" + game + "/stream?after=2");
                sockets.add(stream);
                assertThat(firstLine(stream)).startsWith("HTTP/1.1 200");
            }

            ada.move(game, 5).expect(200);
            for (int i = 0; i < sockets.size(); i += 2) {
                assertThat(firstLine(sockets.get(i))).startsWith("HTTP/1.1 200");
            }
        } finally {
            for (Socket socket : sockets) {
                socket.close();
            }
            ada.post("/games/" + game + "/abort");
        }
    }

    @Test
    @Order(1)
    void aReaderThatStopsReadingIsDroppedAndSlowsNobody() throws IOException {
        try (Socket stalled = request("/me/stream");
                Events reading = ada.stream("/me/stream")) {
            assertThat(firstLine(stalled)).startsWith("HTTP/1.1 200");
            assertThat(openStreams()).isEqualTo(2);
            Games games = service.bean(Games.class);
            PlayerId host = new PlayerId(ada.id());
            Settings large = new Settings(new Rules(new Size(20, 20, 20)), Mark.X, null);

            for (int round = 0; openStreams() == 2; round++) {
                assertThat(round).as("rounds before the drop").isLessThan(40);
                Together.run(8, i -> {
                    GameId id = games.send(new StartGame(
                                    new GameId(UUID.randomUUID()),
                                    host,
                                    new Opponent.Guest(new PlayerId(bob.id()), host),
                                    Mark.X,
                                    large,
                                    null))
                            .game()
                            .id();
                    IntStream.rangeClosed(1, 98)
                            .forEach(square -> games.send(new ClaimSquare(id, host, SquareChoice.of(square), null)));
                    return games.send(new AbortGame(id, host, null));
                });
                assertThat(Stream.generate(reading::next)
                                .limit(800)
                                .filter(event -> event.text("/status").equals("aborted")))
                        .hasSize(8);
            }
        }
    }

    private double openStreams() {
        return service.bean(MeterRegistry.class)
                .get("noughts.streams.open")
                .gauge()
                .value();
    }

    private Socket request(String path) throws IOException {
        URI address = URI.create(service.address());
        Socket socket = new Socket();
        socket.setReceiveBufferSize(2048);
        socket.setSoTimeout(30_000);
        socket.connect(new InetSocketAddress(InetAddress.getByName(address.getHost()), address.getPort()));
        socket.getOutputStream()
                .write(("GET /api/v1" + path + " HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer " + ada.token()
                                + "\r\n\r\n")
                        .getBytes(UTF_8));
        return socket;
    }

    private static String firstLine(Socket socket) throws IOException {
        return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine();
    }
}
