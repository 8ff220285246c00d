package dev.noughts.server.socket;

import static dev.noughts.server.support.Talk.outcome;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.log.EventLog;
import dev.noughts.server.limits.OpenRequestLimit;
import dev.noughts.server.limits.RateLimits;
import dev.noughts.server.limits.TransitRoom;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Sql;
import dev.noughts.server.support.Talk;
import dev.noughts.server.support.WallClock;
import dev.noughts.server.wire.RawClient;
import dev.noughts.testdb.TestDatabase;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** On a service of its own, so that the open sockets are these tests' alone. */
class SocketLimitsTest {
    private static final String KEY = "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==";
    private static Service service;

    private final Client ada = service.player();
    private final Client bob = service.player();

    @BeforeAll
    static void start() {
        service = Service.start(
                TestDatabase.create(),
                List.of(WallClock.class),
                "--noughts.rate-limits.enabled=true",
                "--noughts.allowed-origins=https://friend.example");
    }

    @AfterEach
    void nothingIsLeftOpen() {
        await().until(() -> gauge("noughts.sockets.open") + gauge("noughts.streams.open") == 0);
        await().until(() -> service.bean(TransitRoom.class).waiting() == 0);
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @Test
    void onlyItsOwnPagesAndThoseOfAllowedOriginsMayOpenIt() throws IOException {
        Map<String, Integer> statuses = Map.of(
                "http://test", 101,
                "https://friend.example", 101,
                "https://proxied.example\r\nX-Forwarded-Host: proxied.example", 101,
                "http://test:81", 403,
                "https://friend.example.stranger.example", 403,
                "null", 403);

        for (Map.Entry<String, Integer> origin : statuses.entrySet()) {
            try (RawClient page = raw(KEY, "Origin: " + origin.getKey())) {
                assertThat(page.status()).as(origin.getKey()).isEqualTo(origin.getValue());
            }
        }
    }

    @Test
    void aHandshakeWithoutItsKeyIsRefused() throws IOException {
        try (RawClient client = raw()) {
            assertThat(client.status()).isEqualTo(400);
        }
    }

    @Test
    void commandsAndMalformedMessagesCountAgainstThePlayersRate() {
        RateLimits limits = service.bean(RateLimits.class);
        List<String> requests = List.of("'type':'abort','game':'" + UUID.randomUUID() + "'", "'type':'dance'");
        IntStream.range(0, 3000 - requests.size()).forEach(i -> limits.command(new PlayerId(ada.id())));
        try (Talk talk = new Talk(ada)) {
            assertThat(requests)
                    .map(request -> outcome(talk.ask(request)))
                    .containsExactly("404 not-found", "400 invalid-request");
            assertThat(requests).map(request -> outcome(talk.ask(request))).containsOnly("429 rate-limited");
        }
    }

    @Test
    void socketsAndTheirSubscriptionsCountAgainstTheirAddress() throws IOException {
        OpenRequestLimit limit = service.bean(OpenRequestLimit.class);
        List<Runnable> places =
                Stream.generate(() -> limit.enterSocket("127.0.0.1")).limit(998).toList();
        try (Talk talk = new Talk(ada)) {
            talk.ok("'type':'follow'");

            assertThat(outcome(talk.ask("'type':'watch','game':'%s'", ada.start("{}"))))
                    .isEqualTo("429 rate-limited");
            try (RawClient another = raw(KEY)) {
                assertThat(another.status()).isEqualTo(429);
            }
        } finally {
            places.forEach(Runnable::run);
        }
    }

    @Test
    void requestsOverlapButNoMoreThanSixteenAreTakenAtOnce() throws SQLException {
        String game = ada.startWith(bob, "");
        try (Talk talk = new Talk(ada);
                Talk other = new Talk(bob)) {
            CompletableFuture<JsonNode> seventeenth;
            try (Connection unused = new Sql(service.database()).holding("select lock_log()")) {
                IntStream.range(0, 15).forEach(i -> talk.move(game, 5).isDone());
                talk.ok("'type':'ping'");
                CompletableFuture<JsonNode> sixteenth = talk.move(game, 5);
                seventeenth = talk.send("'type':'ping'");
                IntStream.range(0, 20).forEach(i -> other.ok("'type':'ping'"));

                assertThat(List.of(sixteenth, seventeenth)).noneMatch(CompletableFuture::isDone);
            }
            assertThat(outcome(seventeenth.join())).isEqualTo("200");
        }
    }

    @Test
    void aSilentPeerIsCutOffAndOneThatAnswersIsKept() throws IOException {
        try (Talk talk = new Talk(ada);
                RawClient silent = raw(KEY)) {
            assertThat(silent.status()).isEqualTo(101);
            await().until(() -> gauge("noughts.sockets.open") == 2);

            for (int beat = 0; beat < 4; beat++) {
                beat();
                talk.ok("'type':'ping'");
            }

            await().until(() -> gauge("noughts.sockets.open") == 1);
            talk.ok("'type':'ping'");
        }
    }

    @Test
    void aPeerThatAsksAndNeverReadsIsNoLongerReadAndThenCutOff() throws Exception {
        try (RawClient deaf = raw(KEY);
                Talk other = new Talk(bob)) {
            byte[] ping = frame(0x81, "{\"type\": \"ping\", \"id\": \"" + "i".repeat(16_000) + "\"}");
            AtomicInteger sent = new AtomicInteger();
            Thread flood = new Thread(() -> {
                try {
                    while (sent.incrementAndGet() < 20_000) {
                        deaf.send(ping);
                    }
                } catch (IOException cutOff) {
                    // That ends it.
                }
            });
            flood.start();
            await().until(() -> sent.get() > 16);

            await().until(() -> {
                other.ok("'type':'ping'");
                beat();
                return !flood.isAlive();
            });

            assertThat(sent).hasValueLessThan(20_000);
        }
    }

    @Test
    @Tag("slow")
    void aMessageThatIsNeverFinishedTakesRoomAndThenEndsItsSocket() throws IOException {
        try (RawClient slow = raw(KEY)) {
            assertThat(slow.status()).isEqualTo(101);
            slow.send(Arrays.copyOf(frame(0x81, " ".repeat(1000)), 500));

            await().until(() -> service.bean(TransitRoom.class).waiting() == 1);
            assertThat(slow.rest()).contains("did not arrive whole");
        }
    }

    @Test
    void eachRequestNeedsItsRoleAndAStoppingNodeAnswersWhatItHasTaken() throws SQLException {
        String game = ada.startWith(bob, "");
        try (Service queries = Service.start(service.database(), "--noughts.roles=query");
                Talk reader = new Talk(ada.on(queries))) {
            Service commands = Service.start(service.database(), "--noughts.roles=command");
            Talk writer = new Talk(ada.on(commands));
            Talk idle = new Talk(bob.on(commands));
            assertThat(outcome(reader.move(game, 5).join())).isEqualTo("421 wrong-node");
            assertThat(outcome(writer.ask("'type':'follow'"))).isEqualTo("421 wrong-node");
            reader.ok("'type':'watch','game':'%s','after':2", game);
            CompletableFuture<JsonNode> move;
            CompletableFuture<Void> stopped;

            try (Connection unused = new Sql(service.database()).holding("select lock_log()")) {
                move = writer.move(game, 5);
                writer.ok("'type':'ping'");
                stopped = CompletableFuture.runAsync(commands::close, task -> new Thread(task).start());
                assertThat(idle.closeCode()).isEqualTo(1001);
            }

            assertThat(outcome(move.join())).isEqualTo("200");
            assertThat(writer.closeCode()).isEqualTo(1001);
            assertThat(reader.next().at("/body/event/data/square").intValue()).isEqualTo(5);
            stopped.join();
        }
    }

    @Test
    void whenTheLogBeginsANewEraASocketWithPushesIsToldToResume() {
        try (Talk following = new Talk(ada);
                Talk asking = new Talk(bob)) {
            following.ok("'type':'follow'");

            service.bean(EventLog.class).changeEpoch();
            service.bean(EventLog.class).catchUp();

            assertThat(following.closeCode()).isEqualTo(1013);
            asking.ok("'type':'start'");
        }
    }

    private static RawClient raw(String... headers) throws IOException {
        Stream<String> upgrade = Stream.of("Connection: Upgrade", "Upgrade: websocket", "Sec-WebSocket-Version: 13");
        return new RawClient(
                service.anyone(),
                "GET /socket",
                Stream.concat(upgrade, Stream.of(headers)).toArray(String[]::new));
    }

    /** A frame of 126 bytes or more, with a mask of zeros. */
    private static byte[] frame(int kind, String text) {
        return ByteBuffer.allocate(8 + text.length())
                .put((byte) kind)
                .put((byte) 0xFE)
                .putShort((short) text.length())
                .putInt(0)
                .put(text.getBytes(UTF_8))
                .array();
    }

    private static void beat() {
        IntStream.range(0, Sockets.TICKS_PER_BEAT)
                .forEach(tick -> service.bean(Sockets.class).tick());
    }

    private static double gauge(String name) {
        return service.bean(MeterRegistry.class).get(name).gauge().value();
    }
}
