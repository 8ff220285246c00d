package dev.noughts.server.moderation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Sql;
import dev.noughts.testdb.TestDatabase;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class InterruptedBanTest {
    // More than one step takes.
    private static final int GAMES = 60;
    private static final String FAIL_AFTER_55_VOIDS = """
            create function voids() returns bigint language sql as $$ select count(*) from event where type = 'GameVoided' $$;
            alter table event add constraint halfway check (type <> 'GameVoided' or voids() < 55)
            """;

    @Test
    void aBanThatStopsHalfwayShowsInHealthAndIsFinishedAfterARebuildARestartOrAnImport() {
        TestDatabase database = TestDatabase.create();
        Sql sql = new Sql(database);
        Client cheat;
        byte[] export;
        try (Service service = Service.start(database)) {
            Client admin = service.admin();
            cheat = service.player();
            Client pardoned = service.player();
            Client second = service.player();
            pardoned.beat(second);
            for (int i = 0; i < GAMES; i++) {
                String game = admin.post("/admin/games", Map.of("X", cheat.id(), "O", second.id()))
                        .expect(201)
                        .id();
                second.post("/games/" + game + "/resign").expect(200);
            }
            sql.run(FAIL_AFTER_55_VOIDS);

            ban(admin, cheat, true);
            await().until(() -> admin.get("/admin/status").text("/failures").contains("halfway"));
            assertThat(admin.get("//actuator/health").text("/components/work/status"))
                    .isEqualTo("DOWN");
            ban(admin, pardoned, true);
            admin.send("DELETE", "/admin/players/" + pardoned.id() + "/ban", "").expect(204);
            ban(admin, second, false);
            await().until(() -> sql.lines("select player from view_owed_ban").equals(List.of(cheat.id()))
                    && carriedOut(sql, second));
            service.rebuild();
            assertThat(cheat.get("/me").number("/wins")).isEqualTo(GAMES - 55);
            export = admin.get("/admin/export").body().getBytes(UTF_8);
        }
        sql.run("alter table event drop constraint halfway");

        try (Service restarted = Service.start(database)) {
            assertFinished(restarted, cheat);
        }
        try (Service copy = Service.start(TestDatabase.create())) {
            copy.admin().post("/admin/import", export).expect(200);
            assertFinished(copy, cheat);
        }
    }

    private static void ban(Client admin, Client player, boolean voidResults) {
        admin.post("/admin/players/" + player.id() + "/ban", Map.of("reason", "Cheats", "voidResults", voidResults))
                .expect(200);
    }

    private static boolean carriedOut(Sql sql, Client player) {
        return sql.lines("select data->>'player' from event where type = 'BanCarriedOut'")
                .contains(player.id());
    }

    private static void assertFinished(Service node, Client cheat) {
        Sql sql = new Sql(node.database());
        await().until(() -> carriedOut(sql, cheat));
        assertThat(sql.lines("select data->>'ban' from event where type = 'GameVoided'"))
                .hasSize(GAMES)
                .containsOnly(cheat.id());
        assertThat(cheat.on(node).get("/me").number("/wins")).isZero();
        cheat.on(node).post("/games").refused(403, "banned");
        assertThat(node.admin().post("/admin/audit").expect(200).at("/mismatches"))
                .isEmpty();
    }
}
