package dev.noughts.server.accounts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.server.support.Client;
import dev.noughts.server.support.Logged;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Sql;
import dev.noughts.testdb.TestDatabase;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class DepartureTest {
    private static final int GUESTS = 2500;

    private final TestDatabase database = TestDatabase.create();
    private final Sql sql = new Sql(database);

    @Test
    void aDeletionTakesEffectAtOnceAndIsFinishedAfterAStopOrAnImport() {
        Client bob;
        String game;
        String export;
        try (Service service = Service.start(database)) {
            Client ada = service.player("Ada");
            bob = service.player("Bob");
            ada.beat(bob);
            String withGuest = ada.play(ada.start("{'opponent':{'type':'guest','name':'Zoë'}}"), 1, 4, 2, 5, 3)
                    .id();
            game = ada.alternate(bob, ada.startWith(bob, ""), 1, 2).id();
            addGuests(ada);
            assertThat(bob.get("/leaderboard?host=" + ada.id()).at("/entries")).hasSize(2);
            // From here on no game can end, so the work stops before its first step.
            sql.run("alter table event add constraint stuck check (false) not valid");

            ada.send("DELETE", "/me", "").expect(204);

            ada.get("/me").refused(401, "unauthenticated");
            assertThat(bob.game(game).text("/status")).isEqualTo("playing");
            assertThat(bob.game(withGuest).text("/players/O/name")).isEqualTo("Deleted player");
            assertThat(bob.get("/leaderboard?host=" + ada.id()).at("/entries")).isEmpty();
            assertThat(bob.get("/leaderboard").each("/entries", "/player/name")).containsExactly("Bob");
            assertThat(service.admin().post("/admin/audit").at("/mismatches")).isEmpty();
            export = service.admin().get("/admin/export").body();
            assertThat(export).doesNotContain("Zoë", "Guest ");
        }
        sql.run("alter table event drop constraint stuck");

        try (Service service = Service.start(database)) {
            await().until(() -> sql.number("select count(*) from departure") == 0);
            assertThat(bob.on(service).game(game).text("/result/reason")).isEqualTo("resignation");
            assertThat(sql.lines("select name from player where name is not null"))
                    .containsExactly("Bob");
            assertThat(sql.number("select count(*) from view_standing where listed and board like 'host:%'"))
                    .isZero();
        }
        try (Service service = Service.start(TestDatabase.create())) {
            service.admin().post("/admin/import", export.getBytes(UTF_8)).expect(200);
            await().until(() -> bob.on(service).game(game).text("/status").equals("won"));
        }
    }

    @Test
    void aGameThatTheLogLacksHoldsNoDeletionUp() {
        try (Service service = Service.start(database)) {
            Client ada = service.player("Ada");
            sql.run(
                    "insert into open_game (game, look_at, move_seconds, host) values (gen_random_uuid(), now() + interval '1 day', 60, '"
                            + ada.id() + "')");
            String game = ada.start("{'opponent':{'type':'guest','name':'Zoë'}}");

            ada.send("DELETE", "/me", "").expect(204);

            assertThat(service.anyone().game(game).text("/status")).isEqualTo("aborted");
            await().until(() -> sql.number("select count(*) from departure") == 0);
            assertThat(sql.lines("select name from player where name is not null"))
                    .isEmpty();
        }
    }

    @Test
    void aDeletionThatWaitsForTheListOfGamesIsLoggedAsAnOutageAndThenFinished() {
        try (Service service = Service.start(database);
                Logged logged = new Logged()) {
            Client ada = service.player("Ada");
            service.follower("clocks").stop();
            String game = ada.start("{'opponent':{'type':'guest','name':'Zoë'}}");

            ada.send("DELETE", "/me", "").expect(204);

            assertThat(logged.with("departure failed"))
                    .containsExactly(
                            "departure failed: The list of unfinished games is catching up. Try again in a moment.");
            service.follower("clocks").start();
            await().until(() -> service.anyone().game(game).text("/status").equals("aborted"));
        }
    }

    private void addGuests(Client host) {
        sql.run("insert into player (id, host, name, name_key) select gen_random_uuid(), '" + host.id()
                + "', 'Guest ' || n, sha256(n::text::bytea) from generate_series(1, " + GUESTS + ") n");
    }
}
