package dev.noughts.server.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.command.game.Games;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.command.AbortGame;
import dev.noughts.kernel.command.ClaimSquare;
import dev.noughts.kernel.command.Opponent;
import dev.noughts.kernel.command.Settings;
import dev.noughts.kernel.command.SquareChoice;
import dev.noughts.kernel.command.StartGame;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Events;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Together;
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
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class StreamsTest {
    private static final String LAST = "Last-Event-ID";

    private final Service service = Service.shared();
    private final Client ada = service.player();
    private final Client bob = service.player();

    @Test
    void aStreamCutAndResumedAtEveryEventGivesTheReplay() {
        String game = ada.start("{'opponent':{'type':'link'}}");
        List<Runnable> causes = new ArrayList<>(List.of(() -> {}, () -> bob.post("/games/" + game + "/join")));
        int[] squares = {1, 4, 2, 5, 3};
        IntStream.range(0, 5).forEach(i -> causes.add(() -> (i % 2 == 0 ? ada : bob).move(game, squares[i])));
        causes.add(() -> {});

        List<JsonNode> seen = new ArrayList<>();
        String last = "0";
        for (Runnable cause : causes) {
            try (Events stream = service.anyone().stream("/games/" + game + "/stream?after=0", LAST, last)) {
                cause.run();
                Events.Event event = stream.next();
                seen.add(event.data());
                last = event.id();
            }
        }

        assertThat(seen)
                .isEqualTo(ada.get("/games/" + game + "/replay")
                        .at("/frames")
                        .valueStream()
                        .toList());
        ada.get("/games/" + game + "/stream", LAST, last).expect(204);
        ada.get("/games/" + game + "/stream", LAST, "9").refused(409, "version-conflict");
        ada.get("/games/" + UUID.randomUUID() + "/stream", "Accept", "text/event-stream")
                .refused(404, "not-found");
    }

    @Test
    void streamsOpenedInTheMiddleOfPlayEachSeeEveryEventOnce() {
        String game = ada.start("{'opponent':{'type':'guest','name':'G'},'size':'6x6x6'}");
        List<CompletableFuture<Events>> streams = new ArrayList<>();

        for (int square = 1; square <= 24; square++) {
            streams.add(CompletableFuture.supplyAsync(
                    () -> ada.stream("/games/" + game + "/stream"), task -> new Thread(task).start()));
            ada.move(game, square).expect(200);
        }
        ada.post("/games/" + game + "/abort").expect(200);

        List<String> versions =
                IntStream.rangeClosed(1, 26).mapToObj(String::valueOf).toList();
        streams.forEach(stream ->
                assertThat(stream.join().rest()).extracting(Events.Event::id).isEqualTo(versions));
    }

    @Test
    void aPlayersStreamStartsWithWhatIsOpenAndCatchesUpOnWhatEndedMeanwhile() {
        ada.beat(bob);
        String open = ada.startWith(bob, "");
        String invitation;
        String last;
        try (Events stream = ada.stream("/me/stream")) {
            assertThat(stream.next().text("/id")).isEqualTo(open);
            invitation = bob.start("{'opponent':{'type':'player','name':'" + ada.name() + "'}}");
            Events.Event invited = stream.next();
            assertThat(invited.text("/invited/id")).isEqualTo(ada.id());
            last = invited.id();
        }
        bob.post("/games/" + open + "/resign").expect(200);

        try (Events stream = ada.stream("/me/stream", LAST, last)) {
            Events.Event ended = stream.next();
            assertThat(ended.text("/id") + " " + ended.text("/status")).isEqualTo(open + " won");
            assertThat(ended.id()).as("a cut here must repeat the list").isEqualTo(last);
            assertThat(stream.next().text("/id")).isEqualTo(invitation);

            ada.post("/games/" + invitation + "/join").expect(200);
            bob.alternate(ada, invitation, 1, 4, 2, 5, 3);
            assertThat(Stream.generate(stream::next).limit(6).map(event -> event.text("/version")))
                    .containsExactly("2", "3", "4", "5", "6", "8");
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
    void aReaderThatStopsReadingIsDroppedAndSlowsNobody() throws IOException {
        try (Socket stalled = request("/me/stream");
                Events reading = ada.stream("/me/stream")) {
            assertThat(firstLine(stalled)).startsWith("HTTP/1.1 200");
            double open = openStreams();
            Games games = service.bean(Games.class);
            PlayerId host = new PlayerId(ada.id());
            Settings large = new Settings(new Size(20, 20, 20), Mark.X, null);

            for (int round = 0; openStreams() >= open; round++) {
                assertThat(round).as("rounds before the drop").isLessThan(40);
                Together.run(8, i -> {
                    GameId id = games.send(
                                    new StartGame(
                                            new GameId(UUID.randomUUID()),
                                            host,
                                            new Opponent.Guest(new PlayerId(bob.id()), host),
                                            Mark.X,
                                            large,
                                            null),
                                    null)
                            .id();
                    IntStream.rangeClosed(1, 98)
                            .forEach(square ->
                                    games.send(new ClaimSquare(id, host, SquareChoice.of(square), null), null));
                    return games.send(new AbortGame(id, host, null), null);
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
