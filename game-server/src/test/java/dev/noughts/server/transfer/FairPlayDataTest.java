package dev.noughts.server.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import dev.noughts.testdb.TestDatabase;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class FairPlayDataTest {
    @Test
    void seasonsVoidsBansBlocksAndActionsMoveWithTheStore() {
        try (Service source = Service.start(TestDatabase.create());
                Service target = Service.start(TestDatabase.create())) {
            Client admin = source.admin();
            Client ada = source.player("Ada");
            Client bob = source.player("Bob");
            Client cy = source.player("Cy");
            String voided = ada.beat(bob).id();
            bob.beat(ada);
            admin.post("/admin/seasons", "{'name':'Spring'}").expect(201);
            ada.beat(bob);
            cy.beat(ada);
            admin.post("/admin/games/" + voided + "/void", "{'reason':'Agreed'}")
                    .expect(200);
            admin.send("PATCH", "/admin/players/" + bob.id(), "{'name':'Rob'}").expect(200);
            admin.post("/admin/players/" + cy.id() + "/ban", "{'reason':'Cheat','voidResults':true}")
                    .expect(200);
            ada.send("PUT", "/me/blocks/" + bob.id(), "").expect(204);
            await().until(() -> admin.get("/admin/export").body().contains("BanCarriedOut"));
            String export = admin.get("/admin/export").body();

            String blocked = "\"blocked\":\"" + bob.id();
            Map.of(
                            export.replaceFirst("\\{\"type\":\"block\".*\n", ""), "Lines are missing",
                            export.replaceFirst("\\{\"type\":\"block\".*\n", "$0$0"), "appears twice",
                            export.replace(blocked, "\"blocked\":\"" + ada.id()), "cannot block themselves",
                            export.replace(blocked, "\"blocked\":\"" + UUID.randomUUID()), "on no earlier line",
                            export.replaceFirst("\\{\"type\":\"action\".*\n", ""), "Lines are missing",
                            export.replace("rename-player", "<b>"), "\"action\" cannot be",
                            export.replace("\"target\":\"", "\"target\":\"x"), "\"target\" cannot be")
                    .forEach((file, problem) -> assertThat(target.admin()
                                    .post("/admin/import", file.getBytes(UTF_8))
                                    .refused(400, "invalid-request"))
                            .contains(problem));
            target.admin().post("/admin/import", export.getBytes(UTF_8)).expect(200);

            assertThat(target.admin().get("/admin/export").body().replaceFirst(".*\"action\":\"import\".*\n", ""))
                    .isEqualTo(export.replace("\"actions\":1", "\"actions\":2"));
            for (String path : List.of(
                    "/seasons",
                    "/me/blocks",
                    "/games/" + voided,
                    "/leaderboard",
                    "/leaderboard?by=rating",
                    "/leaderboard?season=1",
                    "/leaderboard?season=current&by=rating")) {
                await().untilAsserted(() -> assertThat(
                                ada.on(target).get(path).expect(200).body())
                        .isEqualTo(ada.get(path).body()));
            }
            assertThat(target.admin().get("/admin/actions").each("/actions", "/action"))
                    .containsExactly(
                            "import", "ban-player-and-void-results", "rename-player", "void-game", "start-season");
            cy.on(target).post("/games").refused(403, "banned");
            assertThat(target.admin().post("/admin/audit").at("/mismatches")).isEmpty();
        }
    }
}
