package dev.noughts.server.limits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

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
import dev.noughts.server.support.WallClock;
import dev.noughts.testdb.TestDatabase;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LimitsTest {
    private static Service service;
    private static Client bot;

    @BeforeAll
    static void start() {
        service = Service.start(
                TestDatabase.create(),
                List.of(WallClock.class),
                "--noughts.rate-limits.enabled=true",
                "--noughts.allowed-origins=https://friend.example/");
        bot = service.player();
    }

    @BeforeEach
    void refill() {
        WallClock.CLOCK.advance(Duration.ofHours(1));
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

        assertThat(untilRefused(() -> limits.registration("127.0.0.1"))).isEqualTo(499);
        Answer refused = service.anyone().post("/players", Map.of("name", "One more"), "X-Forwarded-For", "192.0.2.7");

        refused.refused(429, "rate-limited");
        assertThat(Integer.parseInt(refused.header("Retry-After"))).isPositive();
        player.post("/games").expect(201);
        assertThat(untilRefused(() -> shared.bean(RateLimits.class).registration("127.0.0.1")))
                .as("with limits off")
                .isEqualTo(100_000);
    }

    @Test
    void aPlayerWhoHasUsedUpTheirCommandsIsRefusedAndGetsFiveHundredASecond() {
        Runnable command = () -> service.bean(RateLimits.class).command(new PlayerId(bot.id()));

        assertThat(untilRefused(command)).isEqualTo(3000);
        bot.post("/games/" + UUID.randomUUID() + "/abort").refused(429, "rate-limited");

        WallClock.CLOCK.advance(Duration.ofSeconds(1));
        bot.post("/games/" + UUID.randomUUID() + "/abort").refused(404, "not-found");
        assertThat(untilRefused(command)).isEqualTo(499);
    }

    @Test
    void soAreTheirMalformedCommandsAndThoseThatComeByAnotherWayThanHttp() {
        PlayerId player = new PlayerId(bot.id());
        AbortGame abort = new AbortGame(new GameId(UUID.randomUUID()), player, null);
        untilRefused(() -> service.bean(RateLimits.class).command(player));

        bot.post("/games", "{").refused(429, "rate-limited");
        assertThatThrownBy(() -> service.bean(Commands.class).request(abort, null, Outcome.class))
                .hasMessageContaining("faster than 500 a second");
    }

    @Test
    void readsCountAgainstTheirPlayerOrElseTheirAddressAsDoWrongTokens() {
        RateLimits limits = service.bean(RateLimits.class);
        Client wrong = bot.withToken("wrong");

        assertThat(untilRefused(() -> limits.anonymousRead("127.0.0.1"))).isEqualTo(5000);
        service.anyone().get("/leaderboard").refused(429, "rate-limited");
        wrong.get("/leaderboard").refused(429, "rate-limited");
        wrong.post("/games").refused(429, "rate-limited");

        bot.get("/leaderboard").expect(200);
        service.admin().get("/admin/status").expect(200);
        service.anyone().get("//actuator/health/liveness").expect(200);

        assertThat(untilRefused(() -> limits.read(new PlayerId(bot.id())))).isEqualTo(4999);
        bot.get("/me").refused(429, "rate-limited");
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
