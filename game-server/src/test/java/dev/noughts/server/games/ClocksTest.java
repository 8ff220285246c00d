package dev.noughts.server.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.command.game.Games;
import dev.noughts.kernel.command.ExpireGame;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.MovableClock;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Sql;
import dev.noughts.server.support.Together;
import dev.noughts.testdb.TestDatabase;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAdjusters;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The service's clock is the test's to move. Uptime is the database's, so the tests set it there. */
class ClocksTest {
    private static final MovableClock CLOCK = new MovableClock("2026-12-25T12:00:00Z");
    private static Service service;

    private final Client ada = service.player();
    private final Client bob = service.player();

    @BeforeAll
    static void start() {
        service = Service.start(TestDatabase.create(), CLOCK);
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @Test
    void theSideThatLetsItsClockRunOutLosesWithNobodyWatching() {
        String game = ada.startWith(bob, "'moveSeconds':30");
        ada.move(game, 1).expect(200);
        CLOCK.advance(Duration.ofSeconds(20));
        assertThat(Instant.parse(bob.move(game, 2).text("/deadline")))
                .isEqualTo(CLOCK.instant().plusSeconds(30));

        pass(Duration.ofSeconds(29));
        assertThat(ada.game(game).text("/status")).isEqualTo("playing");
        pass(Duration.ofSeconds(1));

        assertThat(ada.game(game).text("/result")).isEqualTo("{'winner':'O','reason':'timeout','line':[]}");
        assertThat(bob.get("/me").number("/wins")).isEqualTo(1);
    }

    @Test
    void onAClockForTheWholeGameAMoveBringsTheDeadlineForward() {
        String game = ada.startWith(bob, "'clock':{'seconds':600,'increment':2}");
        pass(Duration.ofSeconds(595));
        ada.move(game, 1).expect(200);
        // The sweeper looks at the game now, and finds that O has nearly ten minutes.
        pass(Duration.ofSeconds(10));
        Answer reply = bob.move(game, 2).expect(200);
        assertThat(reply.text("/clock")).isEqualTo("{'seconds':600,'increment':2,'X':7000,'O':592000}");
        assertThat(Instant.parse(reply.text("/deadline")))
                .isEqualTo(CLOCK.instant().plusSeconds(7));

        pass(Duration.ofSeconds(6));
        assertThat(ada.game(game).text("/status")).isEqualTo("playing");
        pass(Duration.ofSeconds(1));

        Answer lost = ada.game(game);
        assertThat(lost.text("/result")).isEqualTo("{'winner':'O','reason':'timeout','line':[]}");
        assertThat(lost.number("/clock/X")).isZero();
        assertThat(ada.get("/games?player=" + ada.id()).at("/games/0/clock")).isEqualTo(lost.at("/clock"));
    }

    @Test
    void aNoShowLosesAnArrangedGameWhichIsTalliedButNotRated() {
        String game = ArrangedGamesTest.arrange(service, ada.id(), bob.id(), "").id();

        pass(Duration.ofSeconds(59));
        assertThat(ada.game(game).text("/status")).isEqualTo("playing");
        pass(Duration.ofSeconds(1));

        assertThat(ada.game(game).text("/result")).isEqualTo("{'winner':'O','reason':'timeout','line':[]}");
        assertThat(ada.get("/me").number("/losses")).isEqualTo(1);
        assertThat(bob.get("/me").number("/wins")).isEqualTo(1);
        assertThat(bob.get("/me").at("/ratings")).isEmpty();
    }

    @Test
    void abandonedGamesExpireEachInItsTime() {
        String unmoved = ada.startWith(bob, "'moveSeconds':30");
        String quickMatch = ada.start("{'opponent':{'type':'anyone'}}");
        String invitation = ada.start("{'opponent':{'type':'player','name':'" + bob.name() + "'},'moveSeconds':5}");
        String untimed = ada.startWith(bob, "");
        ada.alternate(bob, untimed, 1, 2, 3);
        List<String> games = List.of(unmoved, quickMatch, invitation, untimed);

        List<Duration> limits =
                List.of(Duration.ofSeconds(30), Duration.ofMinutes(5), Duration.ofDays(7), Duration.ofDays(30));
        Instant start = CLOCK.instant();
        for (int i = 0; i < games.size(); i++) {
            pass(Duration.between(CLOCK.instant(), start.plus(limits.get(i))).minusSeconds(1));
            assertThat(ada.game(games.get(i)).text("/result")).isNull();
            pass(Duration.ofSeconds(1));
            assertThat(ada.game(games.get(i)).text("/result/reason")).isEqualTo("expired");
        }
        assertThat(bob.post("/games", "{'opponent':{'type':'anyone'}}").status())
                .isEqualTo(201);
        assertThat(ada.get("/me").text("/rank")).isNull();
    }

    @Test
    void afterAnOutageTheTimeoutIsHeldBackAndThePlayerCanStillMove() {
        String returns = ada.startWith(bob, "'moveSeconds':600");
        String staysAway = ada.startWith(bob, "'moveSeconds':600");
        String onGameClock = ada.startWith(bob, "'clock':{'seconds':600}");
        ada.alternate(bob, onGameClock, 1, 2);
        ada.alternate(bob, returns, 1, 2);
        ada.alternate(bob, staysAway, 1, 2);
        pass(Duration.ZERO);

        service.jdbc()
                .sql("update uptime set alive_at = now() - interval '1 hour'")
                .update();
        await().until(() -> holds("select since > now() - interval '1 minute' from uptime"));
        CLOCK.advance(Duration.ofHours(1));
        await().until(ClocksTest::nothingIsDue);
        assertThat(ada.game(staysAway).text("/status")).isEqualTo("playing");
        ada.move(returns, 3).expect(200);
        assertThat(ada.move(onGameClock, 3).expect(200).number("/clock/X")).isEqualTo(600_000);

        pass(Duration.ofSeconds(60));
        assertThat(ada.game(staysAway).text("/result/reason")).isEqualTo("timeout");
        assertThat(ada.game(returns).text("/status")).isEqualTo("playing");
    }

    @Test
    void anAppendThatFailsIsAnOutageEvenIfTheHeartbeatGoesOn() {
        String game = ada.startWith(bob, "");
        pass(Duration.ZERO);

        service.jdbc()
                .sql("alter procedure append_batch rename to out_of_order")
                .update();
        try {
            ada.move(game, 1).refused(503, "unavailable");
        } finally {
            service.jdbc()
                    .sql("alter procedure out_of_order rename to append_batch")
                    .update();
        }

        await().until(() -> holds("select since > now() - interval '1 minute' from uptime"));
    }

    @Test
    void gamesThatWaitForALateComputerAreNotLookedAtAgainAndAgain() {
        Sql sql = new Sql(service.database());
        sql.run("alter table follower add constraint late check (name <> 'computer') not valid");
        try {
            Together.run(70, i -> ada.start("{'first':'O','moveSeconds':30}"));
            pass(Duration.ofSeconds(30));
            assertThat(sql.number("select count(*) from open_game where host = '" + ada.id() + "' and look_at = '"
                            + CLOCK.instant().plusSeconds(30) + "'"))
                    .isEqualTo(70);
        } finally {
            sql.run("alter table follower drop constraint late");
        }
    }

    @Test
    void aMoveAndATimeoutThatRaceHaveOneOutcome() {
        List<String> games = Together.run(
                20,
                i -> ada.alternate(bob, ada.startWith(bob, "'moveSeconds':10"), 1, 2)
                        .id());
        pass(Duration.ZERO);
        CLOCK.advance(Duration.ofSeconds(10));
        Games commands = service.bean(Games.class);

        List<Object> outcomes = Together.run(
                40,
                i -> i < 20
                        ? ada.move(games.get(i), 3).outcome()
                        : commands.send(
                                new ExpireGame(GameId.parse(games.get(i - 20)).orElseThrow(), Duration.ofHours(1))));

        for (int i = 0; i < 20; i++) {
            Answer game = ada.game(games.get(i));
            assertThat(game.number("/version")).isEqualTo(5);
            assertThat(outcomes.get(i) + " " + game.text("/status")).isIn("200 playing", "409 game-over won");
        }
    }

    @Test
    void aResultCountsInTheWeekInWhichItCame() {
        Instant monday = CLOCK.instant()
                .atOffset(ZoneOffset.UTC)
                .with(TemporalAdjusters.next(DayOfWeek.MONDAY))
                .truncatedTo(ChronoUnit.DAYS)
                .toInstant();
        CLOCK.advance(Duration.between(CLOCK.instant(), monday).minusMillis(1));
        String lastWeek = DateTimeFormatter.ISO_WEEK_DATE
                .format(LocalDate.ofInstant(CLOCK.instant(), ZoneOffset.UTC))
                .substring(0, 8);
        ada.beat(bob);
        String overnight = ada.startWith(bob, "");
        CLOCK.advance(Duration.ofMillis(1));
        ada.post("/games/" + overnight + "/resign").expect(200);

        assertThat(ada.get("/leaderboard?period=week").each("/entries", "/player/id"))
                .containsExactly(bob.id(), ada.id());
        Answer before = ada.get("/leaderboard?limit=1&period=" + lastWeek + "&around=" + ada.id());
        assertThat(List.of(before.number("/entries/0/wins"), before.number("/entries/0/losses")))
                .containsExactly(1, 0);
    }

    /** Moves the clock on a service that has long been up, and waits until the sweeper has seen to everything due. */
    private static void pass(Duration time) {
        assertThat(service.follower("clocks").awaitCaughtUp(Duration.ofSeconds(30)))
                .isTrue();
        await().until(() -> holds("select alive_at > now() - interval '1 second' from uptime"));
        service.jdbc()
                .sql("update uptime set since = now() - interval '1 hour'")
                .update();
        CLOCK.advance(time);
        await().until(ClocksTest::nothingIsDue);
    }

    private static boolean nothingIsDue() {
        return holds("select not exists (select from open_game where look_at <= '" + CLOCK.instant() + "')");
    }

    private static boolean holds(String condition) {
        return service.jdbc().sql(condition).query(Boolean.class).single();
    }
}
