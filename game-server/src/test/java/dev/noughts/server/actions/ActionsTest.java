package dev.noughts.server.actions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Sql;
import dev.noughts.testdb.TestDatabase;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.web.servlet.DispatcherServlet;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

class ActionsTest {
    private static final List<String> RECORDED_AS_EVENTS = List.of(
            "POST /api/v1/admin/seasons",
            "POST /api/v1/admin/games/{id}/void",
            "POST /api/v1/admin/players/{id}/ban",
            "DELETE /api/v1/admin/players/{id}/ban");

    @Test
    void everyAdminRouteThatChangesSomethingIsRecorded() {
        Stream<String> routes = Service.shared()
                .bean(DispatcherServlet.class)
                .getWebApplicationContext()
                .getBean("requestMappingHandlerMapping", RequestMappingHandlerMapping.class)
                .getHandlerMethods()
                .keySet()
                .stream()
                .flatMap(route -> route.getMethodsCondition().getMethods().stream()
                        .flatMap(method -> route.getPatternValues().stream().map(path -> method + " " + path)));

        assertThat(routes.filter(route -> route.matches(".*/admin/.*|.*/tournaments/.*/(start|next|cancel|players/.*)"))
                        .filter(route -> !route.startsWith("GET "))
                        .filter(route -> !route.endsWith("/audit") && !RECORDED_AS_EVENTS.contains(route)))
                .containsExactlyInAnyOrderElementsOf(ActionRecorder.ROUTES.keySet());
    }

    @Test
    void eachChangeIsListedOnceWithItsKeyAndNothingPrivate() {
        try (Service service = Service.start(TestDatabase.create())) {
            Client admin = service.admin();
            Answer key = twice(admin, "/admin/keys", "{'name':'site','scopes':['players','games']}");
            Client site = admin.withToken(key.text("/token"));
            String ada = twice(site, "/admin/players", "{'externalId':'private','name':'Private'}")
                    .id();
            String player = "/admin/players/" + ada.toUpperCase(Locale.ROOT);
            site.send("PATCH", player, "{'name':'Private too'}").expect(200);
            site.send("PATCH", player, "{'name':''}").expect(400);
            site.post(player + "/token").expect(200);
            String game = twice(
                            site,
                            "/admin/games",
                            Map.of("X", ada, "O", service.player().id()))
                    .id();
            twice(site, "/admin/games/" + game + "/abort", "");
            site.send("DELETE", player, "").expect(204);
            site.send("DELETE", player, "").expect(204);
            site.post("/admin/rebuild").expect(403);
            admin.send("DELETE", "/admin/keys/" + key.id(), "").expect(204);
            // No result follows, so nothing is posted to it.
            String hook = twice(admin, "/admin/webhooks", Map.of("url", service.address() + "/private"))
                    .id();
            admin.post("/admin/webhooks/" + hook + "/resume").expect(200);
            admin.send("DELETE", "/admin/webhooks/" + hook, "").expect(204);
            service.player().send("DELETE", "/me", "").expect(204);
            service.rebuild();

            String bySite = " by " + key.id() + " site";
            assertThat(inPagesOfFive(admin))
                    .containsExactly(
                            "rebuild  by admin admin",
                            "delete-webhook " + hook + " by admin admin",
                            "resume-webhook " + hook + " by admin admin",
                            "add-webhook " + hook + " by admin admin",
                            "revoke-key " + key.id() + " by admin admin",
                            "delete-player " + ada + bySite,
                            "abort-game " + game + bySite,
                            "arrange-game " + game + bySite,
                            "replace-token " + ada + bySite,
                            "rename-player " + ada + bySite,
                            "create-player " + ada + bySite,
                            "issue-key " + key.id() + " by admin admin");
            assertThat(admin.get("/admin/actions").body()).doesNotContainIgnoringCase("private");
            admin.get("/admin/actions?cursor=YWN0aW9ucy8xL3g").refused(400, "invalid-request");

            new Sql(service.database()).run("alter table admin_action add constraint stuck check (false) not valid");
            admin.post("/admin/players", "{'externalId':'unrecorded'}").expect(201);
            assertThat(admin.get("/admin/status").each("/failures", "/name")).contains("record of actions");

            String late = "{'name':'late','scopes':[]}";
            String lost = admin.post("/admin/keys", late, "Idempotency-Key", "late")
                    .expect(201)
                    .id();
            new Sql(service.database()).run("alter table admin_action drop constraint stuck");
            admin.post("/admin/keys", late, "Idempotency-Key", "late").expect(200);
            assertThat(inPagesOfFive(admin))
                    .as("a repeat makes up for it")
                    .startsWith("issue-key " + lost + " by admin admin");
        }
    }

    private static Answer twice(Client operator, String path, Object body) {
        Answer first = operator.post(path, body, "Idempotency-Key", "k");
        operator.post(path, body, "Idempotency-Key", "k").expect(200);
        return first;
    }

    private static List<String> inPagesOfFive(Client admin) {
        List<String> actions = new ArrayList<>();
        for (String cursor = ""; cursor != null; ) {
            Answer page = admin.get("/admin/actions?limit=5&cursor=" + cursor).expect(200);
            page.at("/actions")
                    .forEach(action -> actions.add(action.get("action").asString() + " "
                            + action.get("target").asString("") + " by "
                            + action.get("key").asString() + " "
                            + action.get("keyName").asString()));
            cursor = page.text("/next");
        }
        return actions;
    }
}
