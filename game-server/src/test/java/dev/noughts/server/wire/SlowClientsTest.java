package dev.noughts.server.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.server.limits.TransitRoom;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import dev.noughts.testdb.TestDatabase;
import jakarta.servlet.ServletRequestEvent;
import jakarta.servlet.ServletRequestListener;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.eclipse.jetty.ee11.servlet.ServletContextHandler;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SlowClientsTest {
    private static final String CLOSE = "Connection: close";

    private static Service service;

    private final Client ada = service.player();
    private final List<RawClient> clients = new ArrayList<>();

    @BeforeAll
    static void start() {
        service = Service.start(TestDatabase.create());
        // Loopback would otherwise take megabytes that nobody reads.
        service.connector().setAcceptedSendBufferSize(16384);
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @AfterEach
    void everyPlaceAndThreadIsGivenBack() {
        clients.forEach(RawClient::close);
        awaitNoThreadBusyAndWaiting(0);
    }

    @Test
    @Tag("slow")
    void bodiesThatNeverEndHoldNoThreadOnAnyRouteAndRunOutOfTime() throws IOException {
        RawClient first = open(service.anyone(), "POST /players", "Content-Length: 100");
        for (int i = 0; i < 90; i++) {
            open(service.anyone(), "POST /players", "Content-Length: 100").send("{");
            open(service.anyone(), "POST /players", "Transfer-Encoding: chunked")
                    .send("5\r\n{");
            open(service.anyone(), "POST /admin/import", "Content-Length: 100000")
                    .send("{");
            open(service.anyone(), "GET /nowhere", "Content-Length: 100").send("{");
            open(service.anyone(), "OPTIONS /games", "Content-Length: 100", "Origin: https://a.example")
                    .send("{");
        }

        awaitNoThreadBusyAndWaiting(451);
        assertThat(ada.play(ada.start(""), 1, 8, 7, 9).text("/result/winner")).isEqualTo("X");
        first.send("{");

        assertThat(first.status()).isEqualTo(400);
        assertThat(first.rest()).contains("invalid-request", "within 10 s");
        awaitNoThreadBusyAndWaiting(0);
    }

    @Test
    void aBodyThatComesWithItsHeadersIsNotWaitedFor() throws IOException {
        List<Thread> threads = new CopyOnWriteArrayList<>();
        HttpConfiguration.Customizer parsing = (request, headers) -> {
            threads.add(Thread.currentThread());
            return request;
        };
        HttpConfiguration http = service.connector()
                .getConnectionFactory(HttpConnectionFactory.class)
                .getHttpConfiguration();
        http.addCustomizer(parsing);
        ServletRequestListener dispatching = new ServletRequestListener() {
            @Override
            public void requestInitialized(ServletRequestEvent event) {
                threads.add(Thread.currentThread());
            }
        };
        ServletContextHandler servlets = service.jetty().getDescendant(ServletContextHandler.class);
        servlets.addEventListener(dispatching);

        // An empty header ends the head early, so the line end that follows is the body.
        assertThat(open(ada, "POST /me/token", "Content-Length: 2", "").status())
                .isEqualTo(200);

        http.removeCustomizer(parsing);
        servlets.removeEventListener(dispatching);
        assertThat(threads)
                .as("one dispatch, on the thread that read the head")
                .hasSize(2)
                .containsOnly(threads.get(0));
    }

    @Test
    void aBodyInPiecesIsOneCommandThatCanWaitForItsReply() throws IOException {
        String game = ada.start("");
        RawClient move = open(ada, "POST /games/" + game + "/moves?wait=30", "Transfer-Encoding: chunked", CLOSE);
        move.send("5\r\n{\"squ\r\n");
        awaitNoThreadBusyAndWaiting(1);

        move.send("7\r\nare\":5}\r\n0\r\n\r\n");

        assertThat(move.status()).isEqualTo(200);
        assertThat(move.rest()).contains("\"version\":3", "nosniff");
    }

    @ParameterizedTest
    @CsvSource({
        "POST /admin/rebuild, 401",
        "POST /games, 401",
        "PATCH /me, 401",
        "POST /games;x, 400",
        "POST /players, 400"
    })
    void aLateBodyPassesNoGuard(String request, int status) throws IOException {
        RawClient late = open(service.anyone(), request, "Content-Length: 2");
        awaitNoThreadBusyAndWaiting(1);

        late.send("{}");

        assertThat(late.status()).isEqualTo(status);
    }

    @Test
    void aBodyThatIsTooLargeIsRefusedWhetherOrNotItIsSent() throws IOException {
        ada.post("/games", " ".repeat(500_000)).refused(413, "too-large");

        assertThat(open(ada, "POST /games", "Content-Length: 1000000000").status())
                .isEqualTo(413);
    }

    @Test
    void malformedChunksAreRefused() throws IOException {
        RawClient malformed = open(ada, "POST /games", "Transfer-Encoding: chunked");

        malformed.send("zz\r\n");

        assertThat(malformed.status()).isEqualTo(400);
        assertThat(malformed.rest()).contains("invalid-request");
    }

    @Test
    void unreadReplaysHoldNoThreadAndArriveWholeOnceTheyAreRead() throws IOException {
        String replay = "/games/" + longGame() + "/replay";
        for (int i = 0; i < 20; i++) {
            assertThat(open(ada, "GET " + replay, CLOSE).status()).isEqualTo(200);
        }

        awaitNoThreadBusyAndWaiting(20);

        assertThat(clients.get(0).rest())
                .endsWith("\n\n" + ada.get(replay).expect(200).body());
    }

    @Test
    void theHeadOfALargeAnswerHasItsLength() throws IOException {
        String replay = "/games/" + longGame() + "/replay";

        assertThat(open(ada, "HEAD " + replay, CLOSE).rest())
                .contains("Content-Length: " + ada.get(replay).body().length())
                .doesNotContain("frames");
    }

    @Test
    void aClientThatIsCrowdedOutIsCutOffWithoutAThread() throws IOException {
        String replay = "/games/" + longGame() + "/replay";
        int whole = ada.get(replay).body().length();
        RawClient reader = open(ada, "GET " + replay);
        RawClient sender = open(ada, "POST /games", "Content-Length: 2");
        awaitNoThreadBusyAndWaiting(2);
        TransitRoom.Place crowd = service.bean(TransitRoom.class).place("elsewhere");

        // These two stand for answers that are being made, and for a newer client that needs all the rest.
        TransitRoom.Place filler = service.bean(TransitRoom.class).place("127.0.0.1");
        while (crowd.grow(1 << 20)) {}
        filler.waitForClient(Integer.MAX_VALUE - (1 << 20), Duration.ofHours(1), why -> {});
        assertThat(sender.status()).isEqualTo(503);
        filler.leave();
        awaitNoThreadBusyAndWaiting(0);
        while (crowd.grow(1 << 10)) {}
        ada.get(replay).refused(503, "unavailable");
        ada.post("/games").expect(201);
        crowd.leave();

        assertThat(reader.rest().length()).isLessThan(whole);
    }

    @Test
    void aSpectatorWhoPausesInALongPastGetsEachEventOnce() throws IOException {
        String game = longGame();
        RawClient spectator = open(ada, "GET /games/" + game + "/stream", CLOSE);
        assertThat(spectator.status()).isEqualTo(200);

        ada.move(game, 400).expect(200);
        ada.post("/games/" + game + "/abort").expect(200);

        assertThat(spectator.rest().replaceAll("\n[0-9a-f]+\n", "").lines().filter(line -> line.startsWith("id: ")))
                .containsExactlyElementsOf(IntStream.rangeClosed(1, 153)
                        .mapToObj(id -> "id: " + id)
                        .toList());
    }

    private String longGame() {
        String game = ada.start("{'opponent':{'type':'guest','name':'G'},'size':'20x20x20'}");
        IntStream.rangeClosed(1, 150).forEach(square -> ada.move(game, square).expect(200));
        return game;
    }

    private RawClient open(Client client, String request, String... headers) throws IOException {
        RawClient raw = new RawClient(client, request, headers);
        clients.add(raw);
        return raw;
    }

    private static void awaitNoThreadBusyAndWaiting(int clients) {
        QueuedThreadPool threads = (QueuedThreadPool) service.jetty().getThreadPool();
        await().untilAsserted(() -> {
            assertThat(service.bean(TransitRoom.class).waiting()).isEqualTo(clients);
            assertThat(threads.getUtilizedThreads()).isZero();
        });
    }
}
