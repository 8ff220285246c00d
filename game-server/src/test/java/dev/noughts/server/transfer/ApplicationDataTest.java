package dev.noughts.server.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Sql;
import dev.noughts.testdb.TestDatabase;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class ApplicationDataTest {
    @Test
    void externalIdsBotsKeysWebhooksAndArrangedGamesMoveWithTheStore() {
        try (Service source = Service.start(TestDatabase.create());
                Service target = Service.start(TestDatabase.create())) {
            Client admin = source.admin();
            String keyRequest = "{'name':'site','scopes':['players','results']}";
            Answer key = admin.post("/admin/keys", keyRequest, "Idempotency-Key", "k")
                    .expect(201);
            Answer bot = admin.post("/admin/players", "{'externalId':'auth0|é','name':'Robo','bot':true}")
                    .expect(201);
            String leaver = admin.post("/admin/players", "{'externalId':'erased','name':'Leaver'}")
                    .id();
            String game = admin.post("/admin/games", Map.of("X", bot.id(), "O", leaver, "tag", "week 1"))
                    .expect(201)
                    .id();
            admin.send("DELETE", "/admin/players/" + leaver, "").expect(204);
            admin.get("/games/" + game + "?after=2&wait=30").expect(200);
            // No result follows, so nothing is ever posted to either.
            Map<String, String> receiver = Map.of("url", source.address() + "/no-receiver");
            String moved = admin.post("/admin/webhooks", receiver).expect(201).id();
            String local = target.admin()
                    .post("/admin/webhooks", receiver, "Idempotency-Key", "w")
                    .expect(201)
                    .id();
            String export = admin.get("/admin/export").body();
            assertThat(export)
                    .startsWith("{\"format\":\"noughts-export\",\"version\":2,")
                    .doesNotContain("erased", key.text("/token"));

            Map.of(
                            export.replaceFirst("\\{\"type\":\"service-key\".*\n", ""), "Lines are missing",
                            export.replaceFirst("\\{\"type\":\"webhook\".*\n", ""), "Lines are missing",
                            export.replace("\"results\"]", "\"all\"]"), "\"scopes\" cannot be \"all\"",
                            export.replace("auth0|é", "auth0|é "), "\"externalId\" must be",
                            export.replace("\"host\":null", "\"host\":\"" + leaver + "\""), "A guest cannot",
                            export.replace("http://", "ftp://site:hunter2@"), "url must begin with",
                            export.replace("whsec_", "whsec_hunter2"), "secret is",
                            export.replaceFirst("(\"secret\":.*\"position\":)", "$19"), "not in the log")
                    .forEach((file, problem) -> assertThat(target.admin()
                                    .post("/admin/import", file.getBytes(UTF_8))
                                    .refused(400, "invalid-request"))
                            .contains(problem)
                            .doesNotContain("hunter2"));
            assertThat(target.admin()
                            .post("/admin/import", export.getBytes(UTF_8))
                            .text(""))
                    .isEqualTo("{'players':2,'events':3,'keys':1,'serviceKeys':1,'webhooks':1,'blocks':0,'actions':6}");

            Client site = admin.withToken(key.text("/token"));
            for (String list : List.of("/admin/players", "/admin/results")) {
                String field = list.substring("/admin".length());
                assertThat(site.on(target).get(list).at(field))
                        .isNotEmpty()
                        .isEqualTo(site.get(list).at(field));
            }
            assertThat(site.on(target).get("/admin/results").body()).contains("auth0|é", "week 1", "\"bot\":true");
            site.on(target).post("/admin/games").refused(403, "forbidden");
            assertThat(target.admin()
                            .post("/admin/keys", keyRequest, "Idempotency-Key", "k")
                            .expect(200)
                            .id())
                    .isEqualTo(key.id());
            assertThat(target.admin().get("/admin/webhooks").at("/webhooks"))
                    .map(hook -> hook.get("id").asString() + " " + hook.get("paused") + " " + hook.get("backlog") + " "
                            + hook.get("lastError"))
                    .containsExactlyInAnyOrder(moved + " true 0 null", local + " false 0 null");
            assertThat(target.admin().get("/admin/export").body().lines())
                    .containsAll(export.lines()
                            .filter(line -> !line.contains("serviceKeys"))
                            .toList());
        }
    }

    @Test
    void aClaimThatWaitsForAnImportDoesNotSetAWebhookBack() throws SQLException {
        try (Service service = Service.start(TestDatabase.create())) {
            Sql sql = new Sql(service.database());
            Client ada = service.player();
            service.admin()
                    .post("/admin/webhooks", Map.of("url", service.address() + "/no-receiver"))
                    .expect(201);

            try (Connection importing = sql.holding("update webhook set position = 1, claimed_at = null")) {
                await().until(() ->
                        sql.number("select count(*) from pg_stat_activity where datname = current_database()"
                                        + " and wait_event_type = 'Lock' and query like 'update webhook%'")
                                > 0);
                ada.start("{'opponent':{'type':'link'}}");
                importing.commit();
            }

            await().until(() -> sql.number("select count(claimed_at) from webhook") == 1);
            assertThat(sql.number("select position from webhook")).isEqualTo(1);
        }
    }
}
