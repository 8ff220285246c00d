package dev.noughts.server.admin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.log.view.Views;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Logged;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Sql;
import dev.noughts.server.support.Together;
import dev.noughts.testdb.TestDatabase;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class HealthTest {
    private static Service service;
    private static Sql sql;

    private final Client admin = service.admin();
    private final Client ada = service.player();
    private final Client bob = service.player();

    @BeforeAll
    static void start() {
        service = Service.start(TestDatabase.create());
        sql = new Sql(service.database());
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @Test
    void whileEveryAppendFailsHealthIsDownAndItComesBackWithNoCommand() {
        String game = ada.startWith(bob, "");
        try (Logged logged = new Logged()) {
            sql.run("alter table event add constraint no_room check (false) not valid");
            for (int i = 0; i < 5; i++) {
                assertThat(ada.move(game, 1).refused(503, "unavailable")).doesNotContain("not answering", "away");
            }
            service.player();
            long attempts = rolledBack();
            await().until(() -> rolledBack() > attempts + 2);

            admin.get("//actuator/health").expect(503);
            admin.get("//actuator/health/readiness").expect(200);
            assertThat(failures()).contains("appends", "violates check constraint");

            sql.run("alter table event drop constraint no_room");
            awaitHealth(200);
            assertThat(logged.with("no_room")).hasSize(1);
        }
        assertThat(ada.move(game, 1).number("/version")).isEqualTo(3);
        assertThat(sql.number("select max(position) - count(*) from event")).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "uptime, timekeeper",
        "rebuild, rebuild",
        "departure, departures",
        "computer_saga, computer-reminders",
        "attended_seek, seeks",
        "clock_shift, clock"
    })
    void soItIsWhileABackgroundLoopFails(String table, String loop) {
        try (Logged logged = new Logged()) {
            sql.run("alter table " + table + " rename to mislaid");
            try {
                await().until(() -> failures().matches(".*(\"name\":\"" + loop + "\"|" + loop + ": ).*"));
                admin.get("//actuator/health").expect(503);
            } finally {
                sql.run("alter table mislaid rename to " + table);
            }
            awaitHealth(200);
            assertThat(logged.with("\"" + table + "\" does not exist")).hasSize(1);
        }
    }

    @Test
    void aStalledFollowerNamesWhatStopsItNow() {
        sql.run("alter table view_game add constraint first_cause check (false) not valid");
        ada.start("");
        await().until(() -> failures().contains("first_cause"));

        sql.run("alter table view_game rename constraint first_cause to second_cause");
        await().until(() -> failures().contains("second_cause"));

        sql.run("alter table view_game drop constraint second_cause");
        awaitHealth(200);
    }

    @Test
    void aRequestWhoseConnectionIsEndedIsNotBlamedOnItsRollback() {
        sql.run("""
                create function hang_up() returns boolean language sql as 'select pg_terminate_backend(pg_backend_pid())';
                alter table player add constraint hangs_up check (hang_up()) not valid
                """);
        try {
            admin.post("/players", Map.of("name", "Cut off")).refused(503, "unavailable");
            assertThat(failures()).contains("terminating connection");
        } finally {
            sql.run("drop function hang_up cascade");
        }
        awaitHealth(200);
    }

    @Test
    void aStatusThatCannotBeReadSaysWhy() {
        sql.run("alter table follower rename to mislaid");
        try {
            assertThat(admin.get("/admin/status").refused(503, "unavailable")).contains("\"follower\" does not exist");
        } finally {
            sql.run("alter table mislaid rename to follower");
        }
        awaitHealth(200);
    }

    @Test
    void aDatabaseThatIsMadeReadOnlyIsNamedAsSuchAndLeftBehindWhenThatEnds() {
        String game = ada.startWith(bob, "");
        String name = sql.lines("select current_database()").get(0);
        sql.run("alter database " + name + " set default_transaction_read_only = on");
        sql.run(
                "select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()");
        await().ignoreExceptions().until(() -> failures().contains("read-only"));
        await().until(() -> ada.get("/games/" + game).status() == 200);
        ada.move(game, 1).refused(503, "unavailable");

        sql.run("begin read write; alter database " + name + " reset default_transaction_read_only; commit");

        awaitHealth(200);
        ada.move(game, 1).expect(200);
    }

    @ParameterizedTest
    @ValueSource(strings = {"view_game", "view_rating_step"})
    void readsOfALockedViewEndInTheDatabaseTooWhileMovesGoOn(String table) throws SQLException {
        String game = ada.beat(bob).id();
        await().until(service.bean(Views.class)::catchUp);
        try (Connection lock = sql.holding("lock " + table)) {
            CompletableFuture<Map<String, Long>> reads = CompletableFuture.supplyAsync(
                    () -> Together.outcomes(40, i -> ada.get("/games/" + game)), task -> new Thread(task).start());
            await().until(() -> blockedReads() >= 6);
            assertThat(service.player().beat(service.player()).text("/status")).isEqualTo("won");
            assertThat(blockedReads()).isLessThanOrEqualTo(6);

            assertThat(reads.join()).containsOnlyKeys("503 unavailable");
            assertThat(blockedReads()).isZero();
            assertThat(failures()).contains("lock timeout");
            lock.rollback();
        }
        awaitHealth(200);
    }

    @Test
    void everyTableCanBePublished() {
        sql.run("create publication everything for all tables");
        try {
            assertThat(sql.lines("""
                    select relname from pg_class t
                    where relkind = 'r' and relnamespace = 'public'::regnamespace and relreplident <> 'f'
                      and not exists (select from pg_index where indrelid = t.oid and indisprimary)
                    """)).isEmpty();
            String game = ada.startWith(bob, "'moveSeconds':5");
            sql.run("update uptime set since = now() - interval '1 hour'");
            service.rebuild();
            assertThat(ada.get("/games/" + game + "?after=2&wait=30").text("/result/reason"))
                    .isEqualTo("expired");
        } finally {
            sql.run("drop publication everything");
        }
    }

    private String failures() {
        return admin.get("/admin/status").body();
    }

    private void awaitHealth(int status) {
        await().until(() -> admin.get("//actuator/health").status() == status);
    }

    private static long rolledBack() {
        return sql.number("select xact_rollback from pg_stat_database where datname = current_database()");
    }

    // The projection's batch waits too, but in a transaction that has written.
    private static long blockedReads() {
        return sql.number("""
                select count(*) from pg_stat_activity
                where datname = current_database() and wait_event_type = 'Lock' and backend_xid is null
                """);
    }
}
