package dev.noughts.server.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.players.Presence;
import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Sql;
import dev.noughts.server.support.Talk;
import dev.noughts.server.wire.RawClient;
import dev.noughts.testdb.TestDatabase;
import dev.noughts.testproxy.Proxy;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Commands go to one node, and players stay connected to another. */
@Tag("slow")
class AttendanceTest {
    private static final AtomicInteger CLOCKS = new AtomicInteger(100);
    private static Service commands;
    private static Service queries;

    @BeforeAll
    static void start() {
        TestDatabase database = TestDatabase.create();
        commands = Service.start(database);
        queries = Service.start(database, "--noughts.roles=query");
    }

    @AfterAll
    static void stop() {
        queries.close();
        commands.close();
    }

    private record Seek(Client player, String settings, String game) {
        static Seek open(boolean attended) {
            Client player = commands.player();
            String settings = "{'opponent':{'type':'anyone'},'moveSeconds':%d,'attended':%s}"
                    .formatted(CLOCKS.incrementAndGet(), attended);
            return new Seek(player, settings, player.start(settings));
        }

        RawClient hold(String path) throws IOException {
            return new RawClient(player.on(queries), "GET " + path.replace("ID", game));
        }

        Answer now() {
            return commands.anyone().game(game);
        }
    }

    @Test
    void aSeekLastsWhileItsPlayerHasASocketStreamOrWaitOpenAndExpiresTenSecondsLater() throws Exception {
        Seek plain = Seek.open(false);
        List<Seek> staying = List.of(Seek.open(true), Seek.open(true), Seek.open(true));
        List<Seek> leaving = List.of(Seek.open(true), Seek.open(true), Seek.open(true));
        List<AutoCloseable> kept = new ArrayList<>(connect(staying));
        List<AutoCloseable> dropped = connect(leaving);
        await().until(() -> leaving.stream().allMatch(seek -> lastSeen(seek.player()) != null));
        Instant left = Instant.parse(live(plain.player(), plain.game()).text("/now"));
        for (AutoCloseable connection : dropped) {
            connection.close();
        }
        Seek never = Seek.open(true);
        kept.add(never.hold("/me/stream?passive=true"));

        await().until(() -> never.now().text("/status").equals("aborted"));

        for (Seek seek : leaving) {
            // A wait would run on for 30 s, and a stream until its second heartbeat.
            assertThat(lastSeen(seek.player())).isBefore(left.plusSeconds(8));
            await().until(() -> seek.now().text("/status").equals("aborted"));
            assertThat(seek.now().text("/result/reason")).isEqualTo("expired");
            assertThat(Instant.parse(seek.now().text("/updatedAt"))).isAfter(left.plusSeconds(10));
        }
        for (Seek seek : List.of(plain, staying.get(0), staying.get(1), staying.get(2))) {
            assertThat(commands.player().post("/games", seek.settings()).id()).isEqualTo(seek.game());
        }
        for (AutoCloseable connection : kept) {
            connection.close();
        }
    }

    @Test
    void nobodyIsPairedWithADesertedSeekThatTheSweeperSparesAfterAnOutage() {
        Seek seek = Seek.open(true);
        new Sql(commands.database()).run("""
                update uptime set since = now();
                update attended_seek set opened_at = now() - interval '11 seconds' where game = '%s'
                """.formatted(seek.game()));

        assertThat(commands.player().start(seek.settings())).isNotEqualTo(seek.game());
        assertThat(seek.now().text("/result/reason")).isEqualTo("expired");
    }

    @Test
    void attendedIsOnlyForAQuickMatchAndIsPartOfWhatAKeyStandsFor() {
        Client ada = commands.player();
        String seek = "{'opponent':{'type':'anyone'},'moveSeconds':7,'attended':%s}";

        assertThat(ada.post("/games", "{'attended':true}").refused(400, "invalid-request"))
                .startsWith("attended does not go with");
        assertThat(ada.post("/games", seek.formatted("'soon'")).refused(400, "invalid-request"))
                .startsWith("attended must be one of true, false");
        ada.post("/games", seek.formatted("'TRUE'"), "Idempotency-Key", "k").expect(201);
        ada.post("/games", seek.formatted("true"), "Idempotency-Key", "k").expect(200);
        ada.post("/games", seek.formatted("false"), "Idempotency-Key", "k").refused(422, "idempotency-key-reused");
    }

    @Test
    void onlyAPlayerIsToldThatTheOtherIsAwayOrBack() {
        Client ada = commands.player();
        Client bob = commands.player();
        String game = ada.startWith(bob, "");
        ada.move(game, 1).expect(200);

        assertThat(live(ada, game).text("/away")).isEqualTo("['O']");
        assertThat(live(commands.anyone(), game).text("/away")).isEqualTo("[]");
        assertThat(live(commands.player(), game).text("/away")).isEqualTo("[]");
        assertThat(live(ada, ada.start("")).text("/away")).isEqualTo("[]");
        try (Talk unused = new Talk(bob.on(queries))) {
            await().until(() -> live(ada, game).text("/away").equals("[]"));
            // As after a failover that lost these rows.
            new Sql(commands.database()).run("delete from presence; update presence_node set round = round - 1");
            await().until(() -> lastSeen(bob) != null);
        }
        await().until(() -> live(ada, game).text("/away").equals("['O']"));
    }

    @Test
    void aSocketThatAsksToBeProbedIsCutOffSoonIfItGoesSilentButNotIfItIsOnlyQuiet() throws IOException {
        Client ada = commands.player();
        Client bob = commands.player();
        try (Proxy network = new Proxy(URI.create(queries.address()).getPort());
                Talk quiet = new Talk(ada.on(queries));
                Talk silent = new Talk(new Client("http://127.0.0.1:" + network.port(), bob.token(), null, null))) {
            quiet.ok("'type':'ping','probe':true");
            Instant asked = Instant.parse(
                    silent.ok("'type':'ping','probe':true").get("now").asString());
            network.silence();
            await().until(() -> lastSeen(ada) != null && lastSeen(bob) != null);

            await().until(() -> lastSeen(ada).isAfter(lastSeen(bob).plusSeconds(1)));

            // Three missed heartbeats would take 30 s.
            assertThat(lastSeen(bob)).isBetween(asked.plusSeconds(7), asked.plusSeconds(25));
        }
    }

    @Test
    void theExtraTimeAfterAnOutageIsShownWhileItIsLaterThanTheDeadline() {
        Client ada = commands.player();
        String game = ada.startWith(commands.player(), "'moveSeconds':40");
        Instant joined = Instant.parse(ada.game(game).text("/updatedAt"));

        new Sql(commands.database()).run("update uptime set alive_at = now() - interval '1 hour'");

        String until = await().until(() -> live(ada.on(queries), game).text("/graceUntil"), time -> time != null);
        assertThat(Duration.between(joined, Instant.parse(until))).isGreaterThan(Duration.ofSeconds(40));
        ada.move(game, 1).expect(200);
        assertThat(live(ada, game).text("/graceUntil")).isNull();
    }

    @Test
    void aConnectionServesOnAfterItsWait() throws IOException {
        Client ada = commands.player();
        String game = ada.start("");
        try (RawClient connection = new RawClient(ada, "GET /games/" + game + "?after=1&wait=1")) {
            assertThat(connection.status()).isEqualTo(200);
            connection.send("GET /api/v1/players/" + ada.id() + " HTTP/1.1\r\nHost: test\r\nConnection: close\r\n\r\n");
            assertThat(connection.rest()).contains("HTTP/1.1 200", "\"ratings\"");
        }
    }

    private static List<AutoCloseable> connect(List<Seek> seeks) throws IOException {
        List<AutoCloseable> connections = new ArrayList<>();
        connections.add(new Talk(seeks.get(0).player().on(queries)));
        connections.add(seeks.get(1).hold("/me/stream"));
        connections.add(seeks.get(2).hold("/games/ID?after=1&wait=30"));
        return connections;
    }

    private static Answer live(Client client, String game) {
        return client.get("/games/" + game + "?live=true").expect(200);
    }

    private static Instant lastSeen(Client player) {
        PlayerId id = new PlayerId(player.id());
        return commands.bean(Presence.class).lastSeen(List.of(id)).get(id);
    }
}
