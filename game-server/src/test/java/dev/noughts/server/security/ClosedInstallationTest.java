package dev.noughts.server.security;

import static dev.noughts.server.support.Talk.outcome;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.server.live.Waits;
import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Events;
import dev.noughts.server.support.Provider;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Talk;
import dev.noughts.server.support.WallClock;
import dev.noughts.testdb.TestDatabase;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class ClosedInstallationTest {
    private static final Provider PROVIDER = new Provider();
    private static final String WATCH = "'type':'watch','game':'%s'";

    private static Service service;

    private final Client anyone = service.anyone();
    private final Client ada = issued();
    private final Client bob = issued();

    @BeforeAll
    static void start() {
        service = Service.start(
                TestDatabase.create(),
                List.of(WallClock.class),
                PROVIDER.flags(
                        "--noughts.registration=closed",
                        "--noughts.reads=players",
                        "--noughts.analysis.positions=false",
                        "--noughts.oidc.client-id=page",
                        "--noughts.frame-ancestors=https://Site.example:443/,http://localhost:3000"));
    }

    @AfterAll
    static void stop() {
        service.close();
        PROVIDER.close();
    }

    @Test
    void itTellsAnyoneWhatItOffers() {
        assertThat(anyone.get("//installation").text(""))
                .isEqualTo("{'registration':'closed','reads':'players','positionAnalysis':false,'oidc':{'issuer':'"
                        + PROVIDER.issuer() + "','clientId':'page','audience':'noughts'},"
                        + "'frameAncestors':['https://site.example','http://localhost:3000']}");
        assertThat(Service.shared().anyone().get("//installation").text(""))
                .isEqualTo("{'registration':'open','reads':'public','positionAnalysis':true,'oidc':null,"
                        + "'frameAncestors':[]}");
        for (String page : List.of("/", "/leaderboard", "/docs", "/v3/api-docs", "/actuator/health/readiness")) {
            anyone.get("/" + page).expect(200);
        }
    }

    @Test
    void nobodyRegistersOrAnalysesAPositionButAUserSignsIn() {
        anyone.post("/players", "{'name':'Eve'}").refused(403, "forbidden");
        ada.post("/analysis", "{'moves':[5]}").refused(403, "forbidden");
        ada.post("/analysis/game", "{'moves':[5]}").refused(403, "forbidden");

        ada.get("/games/" + ada.beat(bob).id() + "/analysis").expect(200);
        anyone.withToken(PROVIDER.sign(PROVIDER.claims())).start("");
    }

    @Test
    void everyReadInTheDocumentNeedsAToken() {
        String game = ada.beat(bob).id();
        String cup =
                "/tournaments/" + ada.post("/tournaments", "{'name':'Cup'}").id();
        // So that its stream ends.
        ada.post(cup + "/cancel").expect(200);
        Client key = anyone.withToken(key().text("/token"));
        List<String> reads = anyone.get("//v3/api-docs").at("/paths").properties().stream()
                .filter(path -> path.getValue().has("get") && !path.getKey().equals("/socket"))
                .map(path -> path.getKey().replace("/games/{id}", "/games/" + game))
                .map(path -> path.replace("/tournaments/{id}", cup))
                .map(path -> path.replaceAll("\\{\\w+}", ada.id()))
                .map(path -> path.equals("/players") ? "/players?name=Computer+(expert)" : path)
                .toList();

        assertThat(reads).hasSizeGreaterThan(15).allSatisfy(path -> {
            assertThat(anyone.get(path).refused(401, "unauthenticated")).doesNotContain("POST");
            anyone.withToken("wrong").get(path).refused(401, "unauthenticated");
            anyone.send("HEAD", path, "").expect(401);
        });
        assertThat(reads)
                .filteredOn(path -> !path.matches("/(admin|me)\\b.*|.*/versus/.*"))
                .hasSizeGreaterThan(5)
                .allSatisfy(path -> List.of(bob, key, service.admin())
                        .forEach(reader -> reader.get(path).expect(200)));
    }

    @Test
    void soDoTheReadsThatArePosted() {
        for (String path : List.of("/records", "/records/convert", "/analysis/game")) {
            anyone.post(path).refused(401, "unauthenticated");
        }
        ada.post("/records", "h8 i9").expect(200);
        ada.post("/records/convert", "{'moves':[5]}").expect(200);
    }

    @Test
    void aSocketWatchesOnlyAfterAHello() {
        String game = ada.startWith(bob, "");
        try (Talk stranger = new Talk(anyone);
                Talk admin = new Talk(service.admin())) {
            assertThat(outcome(stranger.ask(WATCH, game))).isEqualTo("401 unauthenticated");
            assertThat(outcome(stranger.ask(WATCH, UUID.randomUUID()))).isEqualTo("401 unauthenticated");

            admin.ok(WATCH, game);
            assertThat(admin.next().at("/body/game/id").asString()).isEqualTo(game);
            assertThat(outcome(admin.move(game, 5).join())).isEqualTo("401 unauthenticated");
        }
    }

    @Test
    void whatIsOpenEndsWithItsKeyOrToken() {
        String game = ada.startWith(bob, "");
        Answer key = key();
        Client keyHolder = anyone.withToken(key.text("/token"));
        Client spectator = issued();
        try (Events byKey = keyHolder.stream("/games/" + game + "/stream");
                Events byToken = spectator.stream("/games/" + game + "/stream");
                Events kept = bob.stream("/games/" + game + "/stream?after=2");
                Talk keysSocket = new Talk(keyHolder);
                Talk spectatorsSocket = new Talk(spectator)) {
            keysSocket.ok(WATCH, game);
            spectatorsSocket.ok(WATCH, game);
            spectatorsSocket.ask("'type':'hello','token':'wrong'");
            CompletableFuture<Answer> wait =
                    CompletableFuture.supplyAsync(() -> keyHolder.get("/games/" + game + "?after=2&wait=30"));
            await().until(() -> service.bean(Waits.class).held() == 1);

            service.admin().send("DELETE", "/admin/keys/" + key.id(), "").expect(204);
            spectator.post("/me/token").expect(200);

            wait.join().refused(401, "unauthenticated");
            assertThat(List.of(byKey.rest(), byToken.rest()))
                    .allSatisfy(frames -> assertThat(frames).hasSize(2));
            assertThat(List.of(keysSocket.closeCode(), spectatorsSocket.closeCode()))
                    .containsOnly(1008);
            ada.move(game, 5).expect(200);
            assertThat(kept.next().id()).isEqualTo("3");
        }
    }

    private static Answer key() {
        return service.admin()
                .post("/admin/keys", "{'name':'site','scopes':['results']}")
                .expect(201);
    }

    private static Client issued() {
        Answer player = service.admin()
                .post("/admin/players", Map.of("externalId", UUID.randomUUID()))
                .expect(201);
        return new Client(service.address(), player.text("/token"), player.id(), player.text("/name"));
    }
}
