package dev.noughts.server.accounts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Sql;
import dev.noughts.server.support.Together;
import dev.noughts.testdb.TestDatabase;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** On a store of version 1.0.0. Escapes mark the Cyrillic and Greek letters that pass for Latin ones. */
class LookAlikeNamesTest {
    private static final String TOKEN = "a-token-that-version-one-has-stored-for-";

    private static Service service;
    private static Service other;
    private static Sql sql;

    @BeforeAll
    static void start() throws Exception {
        sql = new Sql(TestDatabase.create());
        sql.run(Files.readString(Path.of("src/test/stores/1.0.0/database.sql")));
        List.of("Pat", "P\u0430t", "Old T\u0456mer", "Del\u0435ted player")
                .forEach(LookAlikeNamesTest::storeAsReleased);
        sql.run("insert into player (id) select gen_random_uuid() from generate_series(1, 2500)");
        service = Service.start(sql.database());
        other = Service.start(sql.database());
        awaitEveryNameRead();
    }

    @AfterAll
    static void stop() {
        other.close();
        service.close();
    }

    @Test
    void noWayToANewNameGivesALookAlike() {
        service.player("Hana");
        Client bob = service.player("Bobby");

        assertThat(register("\u043DANA").refused(409, "name-taken")).contains("taken one", "another script");
        assertThat(register("\u0421omputer (expert)").refused(409, "name-taken"))
                .contains("reserved", "another script");
        register("old timer").refused(409, "name-taken");
        rename(bob, "H\u0430na").refused(409, "name-taken");
        service.admin()
                .send("PATCH", "/admin/players/" + bob.id(), Map.of("name", "\u0397ana"))
                .refused(409, "name-taken");
        bob.post("/games", "{'opponent':{'type':'guest','name':'DELE\u0422ED player'}}")
                .refused(409, "name-taken");
        assertThat(service.admin()
                        .post("/admin/players", "{'externalId':'h','name':'H\u0430na'}")
                        .text("/name"))
                .isEqualTo("H\u0430na 2");

        bob.start("{'opponent':{'type':'guest','name':'H\u0430na'}}");
        List.of("Haná", "B0bby", "Хана", "花").forEach(service::player);
        rename(bob, "\u0412obby").expect(409);
        rename(service.player("Wes"), "W\u0435s").expect(200);
    }

    @Test
    void aChangeOfCaseMakesNoLookAlike() {
        service.player("Bart");

        rename(service.player("вагt"), "Вагt").refused(409, "name-taken");
    }

    @Test
    void ofLookAlikesThatRaceOnTwoNodesOneWins() {
        List<String> names = List.of("Race", "R\u0430ce", "ra\u0441e", "RAC\u0395");
        for (int round = 0; round < 10; round++) {
            String number = " " + round;
            Client renamer = service.player();
            List<Answer> answers = Together.run(
                    names.size(),
                    i -> i == 0
                            ? rename(renamer, names.get(i) + number)
                            : (i % 2 == 0 ? service : other)
                                    .anyone()
                                    .post("/players", Map.of("name", names.get(i) + number)));

            assertThat(answers)
                    .map(Answer::status)
                    .filteredOn(status -> status != 409)
                    .singleElement()
                    .isIn(200, 201);
        }
    }

    @Test
    void storedPairsKeepWorkingAlsoThroughAnImport() {
        for (String name : List.of("Pat", "P\u0430t", "Del\u0435ted player")) {
            Client player = service.anyone().withToken(TOKEN + name.hashCode());
            player.post("/players", Map.of("name", name, "token", player.token()))
                    .expect(200);
            rename(player, name.toUpperCase(Locale.ROOT)).expect(200);
        }

        try (Service target = Service.start(TestDatabase.create())) {
            target.admin()
                    .post(
                            "/admin/import",
                            service.admin().get("/admin/export").body().getBytes(UTF_8))
                    .expect(200);
            target.anyone().post("/players", Map.of("name", "\u0420at")).refused(409, "name-taken");
        }
    }

    @Test
    void whatAReleasedNodeStoresCountsAtOnceAndIsErasedWithTheName() {
        storeAsReleased("Eve");
        register("\u0415ve").refused(409, "name-taken");
        awaitEveryNameRead();
        String id = service.anyone().get("/players?name=Eve").id();

        sql.run("update player set name = 'Eva', name_key = sha256('eva') where id = '" + id + "'");
        register("\u0415va").refused(409, "name-taken");
        register("\u0415ve").expect(201);
        awaitEveryNameRead();

        sql.run("update player set name = null, name_key = null, token_hash = null where id = '" + id + "'");
        assertThat(sql.lines("select shape from name_look where player = '" + id + "'"))
                .isEmpty();
        register("\u0415va").expect(201);
    }

    @Test
    void whileManyNamesAreUnreadOnlyOneThatPassesForLatinWaits() throws Exception {
        String first = "00000000-0000-4000-8000-000000000000";
        sql.run("insert into player (id) values ('" + first + "')");
        try (Connection stuck = sql.holding("select from player where id = '" + first + "' for update")) {
            sql.run("insert into name_unread select id from player on conflict do nothing");

            register("Patient").expect(201);
            register("Людмила").expect(201);
            assertThat(register("Сосо").refused(503, "unavailable")).contains("still being read");
            stuck.rollback();
        }
        awaitEveryNameRead();
        register("Сосо").expect(201);
    }

    private static void storeAsReleased(String name) {
        sql.run(
                "insert into player (id, name, name_key, token_hash) values (gen_random_uuid(), '%s', sha256('%s'), sha256('%s'))"
                        .formatted(name, name.toLowerCase(Locale.ROOT), TOKEN + name.hashCode()));
    }

    private static void awaitEveryNameRead() {
        await().until(() -> sql.lines(
                        "select player from name_unread union all select id from player, name_scan where id > after")
                .isEmpty());
    }

    private static Answer register(String name) {
        return service.anyone().post("/players", Map.of("name", name));
    }

    private static Answer rename(Client player, String name) {
        return player.send("PATCH", "/me", Map.of("name", name));
    }
}
