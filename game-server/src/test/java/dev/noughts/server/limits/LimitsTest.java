package dev.noughts.server.limits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.noughts.command.bus.Commands;
import dev.noughts.command.game.Outcome;
import dev.noughts.kernel.command.AbortGame;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.kernel.refusal.RefusalCode;
import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Contest;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Together;
import dev.noughts.testdb.TestDatabase;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class LimitsTest {
    private static Service service;
    private static Client bot;

    @BeforeAll
    static void start() {
        service = Service.start(
                TestDatabase.create(),
                "--noughts.rate-limits.enabled=true",
                "--noughts.allowed-origins=https://friend.example/");
        bot = service.player();
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @Test
    void anAddressCanRegisterASchoolButNotWithoutEndWhateverItClaimsToBe() {
        Service shared = Service.shared();
        RateLimits limits = service.bean(RateLimits.class);
        Client player = service.player();

        assertThat(untilRefused(() -> limits.registration("127.0.0.1"))).isBetween(490, 600);
        Answer refused = Stream.generate(() -> service.anyone()
                        .post(
                                "/players",
                                Map.of("name", UUID.randomUUID().toString().substring(8)),
                                "X-Forwarded-For",
                                "192.0.2.7"))
                .limit(20)
                .filter(answer -> answer.status() != 201)
                .findFirst()
                .orElseThrow();

        refused.refused(429, "rate-limited");
        assertThat(Integer.parseInt(refused.header("Retry-After"))).isPositive();
        assertThat(untilRefused(() -> limits.command(new PlayerId("a bot")))).isGreaterThanOrEqualTo(3000);
        player.post("/games").expect(201);
        assertThat(untilRefused(() -> shared.bean(RateLimits.class).registration("127.0.0.1")))
                .as("with limits off")
                .isEqualTo(100_000);
    }

    @Test
    void aPlayerWhoHasUsedUpTheirCommandsIsRefused() {
        RateLimits limits = service.bean(RateLimits.class);

        assertRefusedWhileDraining(
                () -> limits.command(new PlayerId(bot.id())),
                () -> bot.post("/games/" + UUID.randomUUID() + "/abort"),
                404);
    }

    @Test
    void soAreTheirMalformedCommandsAndThoseThatComeByAnotherWayThanHttp() {
        RateLimits limits = service.bean(RateLimits.class);
        PlayerId player = new PlayerId(bot.id());
        AbortGame abort = new AbortGame(new GameId(UUID.randomUUID()), player, null);

        assertRefusedWhileDraining(() -> limits.command(player), () -> bot.post("/games", "{"), 400);
        await().untilAsserted(() -> {
            untilRefused(() -> limits.command(player));
            assertThatThrownBy(() -> service.bean(Commands.class).request(abort, null, Outcome.class))
                    .hasMessageContaining("faster than 500 a second");
        });
    }

    @Test
    @Order(Integer.MAX_VALUE) // It leaves this address with no reads.
    void readsCountAgainstTheirPlayerOrElseTheirAddressAsDoWrongTokens() {
        RateLimits limits = service.bean(RateLimits.class);
        Runnable address = () -> limits.anonymousRead("127.0.0.1");
        Client wrong = bot.withToken("wrong");

        assertThat(untilRefused(() -> limits.anonymousRead("a classroom"))).isBetween(5000, 99_999);
        assertRefusedWhileDraining(address, () -> service.anyone().get("/leaderboard"), 200);
        assertRefusedWhileDraining(address, () -> wrong.get("/leaderboard"), 200);
        assertRefusedWhileDraining(address, () -> wrong.post("/games"), 401);
        for (int i = 0; i < 20; i++) {
            untilRefused(address);
            bot.get("/leaderboard").expect(200);
            service.admin().get("/admin/status").expect(200);
            service.anyone().get("//actuator/health/liveness").expect(200);
        }
        assertRefusedWhileDraining(() -> limits.read(new PlayerId(bot.id())), () -> bot.get("/me"), 200);
    }

    // A bucket refills hundreds of times a second, so one thread keeps it empty while the other asks.
    private static void assertRefusedWhileDraining(Runnable drain, Supplier<Answer> request, int usualStatus) {
        CompletableFuture<Answer> refused = new CompletableFuture<>();

        Together.run(2, side -> {
            for (long end = System.nanoTime() + Duration.ofMinutes(1).toNanos();
                    !refused.isDone() && System.nanoTime() < end; ) {
                if (side == 0) {
                    untilRefused(drain);
                } else {
                    Answer answer = request.get();
                    if (answer.status() != usualStatus) {
                        refused.complete(answer);
                    }
                }
            }
            return side;
        });

        assertThat(refused).isDone();
        refused.join().refused(429, "rate-limited");
    }

    @Test
    void anAddressHasAThousandOpenRequestsAndGetsEachPlaceBack() {
        OpenRequestLimit limit = service.bean(OpenRequestLimit.class);
        List<Runnable> places = new ArrayList<>();

        assertThat(untilRefused(() -> places.add(limit.enter("127.0.0.1")))).isEqualTo(1000);
        service.anyone().get("/games/" + UUID.randomUUID() + "/stream").refused(429, "rate-limited");
        places.remove(0).run();

        for (String path : List.of("/stream", "?wait=1", "/stream")) {
            service.anyone().get("/games/" + UUID.randomUUID() + path).refused(404, "not-found");
        }
        places.forEach(Runnable::run);
    }

    @Test
    void aPlayerHasAThousandUnfinishedGamesInvitationsReceivedAndTournamentsAside() {
        Client ada = Service.shared().player();
        Client bob = Service.shared().player();
        String invitation = bob.start("{'opponent':{'type':'player','name':'" + ada.name() + "'}}");
        Together.run(
                9,
                i -> Stream.generate(() -> ada.start("{'opponent':{'type':'link'}}"))
                        .limit(111)
                        .toList());
        String last =
                ada.post("/games", "", "Idempotency-Key", "last").expect(201).id();

        ada.post("/games").refused(409, "too-many-games");
        ada.post("/games/" + invitation + "/join").refused(409, "too-many-games");
        assertThat(Service.shared()
                        .admin()
                        .post("/admin/games", "{'X':'" + bob.id() + "','O':'" + ada.id() + "'}")
                        .refused(409, "too-many-games"))
                .startsWith("O has 1000");
        ada.post("/games", "", "Idempotency-Key", "last").expect(200);
        ada.post("/games/" + last + "/abort").expect(200);
        ada.post("/games/" + invitation + "/join").expect(200);

        ada.post("/games").refused(409, "too-many-games");
        assertThat(Contest.started(bob, "", List.of(ada, bob)).awaitGames(1)).hasSize(1);
    }

    @Test
    void onlyConfiguredOriginsMayCallFromABrowser() {
        String allow = "Access-Control-Allow-Origin";
        Answer preflight = service.anyone()
                .send("OPTIONS", "/me", "", "Origin", "https://friend.example", "Access-Control-Request-Method", "GET");

        assertThat(preflight.expect(204).header(allow)).isEqualTo("https://friend.example");
        assertThat(service.anyone()
                        .get("/me", "Origin", "https://friend.example")
                        .header(allow))
                .isEqualTo("https://friend.example");
        assertThat(service.anyone()
                        .get("/games", "Origin", "https://stranger.example")
                        .header(allow))
                .isNull();
    }

    private static int untilRefused(Runnable action) {
        int done = 0;
        try {
            for (; done < 100_000; done++) {
                action.run();
            }
        } catch (Refusal refusal) {
            assertThat(refusal.code()).isEqualTo(RefusalCode.RATE_LIMITED);
        }
        return done;
    }
}
