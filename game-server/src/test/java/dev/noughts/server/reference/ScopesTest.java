package dev.noughts.server.reference;

import static dev.noughts.server.reference.Document.OPERATIONS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Walks the document's routes, which {@link DocumentTest} holds to be all that the service has. */
class ScopesTest {
    private static final Map<String, String> SCOPES = Map.ofEntries(
            Map.entry("POST /admin/players", "players"),
            Map.entry("GET /admin/players", "players"),
            Map.entry("PATCH /admin/players/{id}", "players"),
            Map.entry("DELETE /admin/players/{id}", "players"),
            Map.entry("POST /admin/players/{id}/token", "players"),
            Map.entry("POST /admin/games", "games"),
            Map.entry("POST /admin/games/{id}/abort", "games"),
            Map.entry("POST /admin/seasons", "games"),
            Map.entry("POST /admin/tournaments", "games"),
            Map.entry("POST /tournaments/{id}/start", "games"),
            Map.entry("POST /tournaments/{id}/next", "games"),
            Map.entry("POST /tournaments/{id}/cancel", "games"),
            Map.entry("DELETE /tournaments/{id}/players/{playerId}", "games"),
            Map.entry("GET /admin/results", "results"),
            Map.entry("POST /admin/games/{id}/void", "moderation"),
            Map.entry("POST /admin/players/{id}/ban", "moderation"),
            Map.entry("DELETE /admin/players/{id}/ban", "moderation"),
            Map.entry("GET /admin/actions", "moderation"));

    @ParameterizedTest
    @ValueSource(strings = {"", "players", "games", "results", "moderation", "players games results moderation"})
    void aKeyReachesTheRoutesOfItsScopesAndNoOthers(String granted) {
        List<String> scopes = granted.isEmpty() ? List.of() : List.of(granted.split(" "));
        Client key = keyWith(scopes);

        OPERATIONS.forEach((name, operation) -> {
            String[] route =
                    name.replaceAll("\\{\\w+}", UUID.randomUUID().toString()).split(" ", 2);
            String scope = SCOPES.getOrDefault(name, "");
            assertThat(operation.at("/security/1/key/0").asString("")).as(name).isEqualTo(scope);
            if (scopes.contains(scope)) {
                // A body that no route takes, so that nothing changes in the shared store.
                assertThat(key.send(route[0], route[1], "{'unknown':1}").status())
                        .as(name)
                        .isIn(200, 400, 404);
            } else if (route[1].startsWith("/admin") || !scope.isEmpty()) {
                Answer answer = key.send(route[0], route[1], "");
                assertThat(answer.refused(403, "forbidden")).as(name).contains("admin token", scope);
                assertThat(answer.header("WWW-Authenticate")).contains("insufficient_scope");
            } else if (!operation.at("/security/0").isEmpty()) {
                assertThat(key.send(route[0], route[1], "").status()).as(name).isEqualTo(401);
            }
        });
        assertThat(OPERATIONS).containsKeys(SCOPES.keySet().toArray(String[]::new));
        key.get("//actuator/prometheus").refused(403, "forbidden");
    }

    @Test
    void anotherSpellingOfARouteOpensNothing() {
        Client key = keyWith(List.of("players", "games", "results"));

        for (String path : List.of(
                "players/../keys", "players/%2e%2e/keys", "players/..%2fkeys", "keys/", "%6beys", "keys;/players")) {
            assertThat(key.get("/admin/" + path).status()).as(path).isIn(400, 403);
        }
    }

    private static Client keyWith(List<String> scopes) {
        Client admin = Service.shared().admin();
        return admin.withToken(admin.post("/admin/keys", Map.of("name", "walker", "scopes", scopes))
                .expect(201)
                .text("/token"));
    }
}
