package dev.noughts.server.accounts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Provider;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Sql;
import dev.noughts.server.support.WallClock;
import dev.noughts.testdb.TestDatabase;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class BannedAccountsTest {
    private static final String NAME = "Cheat";
    private static final String LOOK_ALIKE = "Ch\u0435at";
    private static final Map<String, String> USER = Map.of("externalId", "cheat-1", "name", NAME);

    @Test
    void neitherARenameNorADeletionNorAnImportIsAWayOutUntilTheBanIsLifted() {
        try (Provider provider = new Provider();
                Service service = Service.start(TestDatabase.create(), List.of(WallClock.class), provider.flags());
                Service target = Service.start(TestDatabase.create())) {
            Client admin = service.admin();
            Answer created = admin.post("/admin/players", USER).expect(201);
            Client cheat = admin.withToken(created.text("/token"));
            Client signedIn = admin.withToken(provider.sign(provider.claims().subject("cheat-1")));
            await().until(() -> signedIn.get("/me").status() == 200);
            assertThat(cheat.get("/me").text("/banned")).isEqualTo("false");
            String ban = "/admin/players/" + created.id() + "/ban";
            admin.post(ban, "{'reason':'Second account'}").expect(200);

            cheat.send("PATCH", "/me", "{'name':'Saint'}").refused(403, "banned");
            cheat.post("/me/token").refused(403, "banned");
            assertThat(List.of(
                            cheat.get("/me").text("/banned"),
                            admin.post("/admin/players", USER).text("/banned"),
                            admin.get("/admin/players").text("/players/0/banned")))
                    .containsOnly("true");

            cheat.send("DELETE", "/me", "").expect(204);
            admin.send("DELETE", "/admin/players/" + created.id(), "").expect(204);

            signedIn.get("/me").refused(403, "banned");
            signedIn.post("/games").refused(403, "banned");
            String export = admin.get("/admin/export").body();
            assertThat(export).doesNotContainIgnoringCase(NAME);
            Map.of(
                            export.replace("\"nameHash\":\"", "\"nameHash\":\"x"), "\"nameHash\" must be",
                            export.replace("\"looks\":[", "\"looks\":[null,"), "\"looks\" must be",
                            export.replace("\"name\":null", "\"name\":\"Back\""), "Only a deleted person")
                    .forEach((file, problem) -> assertThat(target.admin()
                                    .post("/admin/import", file.getBytes(UTF_8))
                                    .refused(400, "invalid-request"))
                            .contains(problem));
            assertThat(admin.withToken(provider.sign(
                                    provider.claims().subject("cheat-2").claim("name", LOOK_ALIKE)))
                            .get("/me")
                            .text("/name"))
                    .isEqualTo(LOOK_ALIKE + " 2");
            target.admin().post("/admin/import", export.getBytes(UTF_8)).expect(200);

            for (Service node : List.of(service, target)) {
                register(node, NAME).refused(409, "name-taken");
                register(node, LOOK_ALIKE).refused(409, "name-taken");
                node.admin().post("/admin/players", USER).refused(403, "banned");

                node.admin().send("DELETE", ban, "").expect(204);

                assertThat(node.admin().post("/admin/players", USER).expect(201).text("/name"))
                        .isEqualTo(NAME);
                await().until(() -> new Sql(node.database())
                        .lines("select player from banned_remains union select player from name_look").stream()
                                .noneMatch(created.id()::equals));
            }
        }
    }

    private static Answer register(Service node, String name) {
        return node.anyone().post("/players", Map.of("name", name));
    }
}
