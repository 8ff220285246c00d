package dev.noughts.server.keys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.players.TokenHash;
import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Sql;
import dev.noughts.server.support.Together;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeysTest {
    private static final String RESULTS = "{'name':'Zoë’s site','scopes':['Results','results']}";

    private final Service service = Service.shared();
    private final Client admin = service.admin();

    @Test
    void aTokenIsShownOnceAndStoredOnlyAsAHash() {
        Answer key = admin.post("/admin/keys", RESULTS).expect(201);
        String token = key.text("/token");

        assertThat(key.text("/scopes")).isEqualTo("['results']");
        assertThat(admin.get("/admin/keys").body())
                .contains(key.id(), "Zoë’s site")
                .doesNotContain(token, "token");
        assertThat(new Sql(service.database()).lines("select k::text from service_key k where id = '" + key.id() + "'"))
                .singleElement()
                .asString()
                .contains(TokenHash.of(token).hex())
                .doesNotContain(token);
    }

    @Test
    void aRevokedKeyStopsOnEveryNode() {
        try (Service other = Service.start(service.database())) {
            Answer issued = admin.post("/admin/keys", RESULTS).expect(201);
            Client key = admin.withToken(issued.text("/token"));
            key.get("/admin/results").expect(200);
            key.on(other).get("/admin/results").expect(200);

            admin.send("DELETE", "/admin/keys/" + issued.id(), "").expect(204);

            key.get("/admin/results").refused(401, "unauthenticated");
            await().until(() -> key.on(other).get("/admin/results").status() == 401);
            admin.send("DELETE", "/admin/keys/" + issued.id(), "").refused(404, "not-found");
            assertThat(admin.get("/admin/keys").body()).doesNotContain(issued.id());
        }
    }

    @Test
    void simultaneousRepeatsIssueOneKeyAndNoneBringsARevokedOneBack() {
        String once = UUID.randomUUID().toString();

        List<Answer> answers = Together.run(8, i -> admin.post("/admin/keys", RESULTS, "Idempotency-Key", once));

        assertThat(answers).map(Answer::id).containsOnly(answers.get(0).id());
        assertThat(answers)
                .map(answer -> answer.status() + " " + answer.json().has("token"))
                .containsOnly("201 true", "200 false")
                .containsOnlyOnce("201 true");
        admin.post("/admin/keys", "{'name':'Another','scopes':[]}", "Idempotency-Key", once)
                .refused(422, "idempotency-key-reused");
        admin.send("DELETE", "/admin/keys/" + answers.get(0).id(), "").expect(204);
        admin.post("/admin/keys", RESULTS, "Idempotency-Key", once).refused(404, "not-found");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        {'scopes':['games']}                    | name is missing
        {'name':'a\\u0000','scopes':['games']}  | control
        {'name':'site'}                         | scopes is missing
        {'name':'site','scopes':'games'}        | scopes must be a list
        {'name':'site','scopes':['games','*']}  | Entry 2 of scopes must be one of players, games, results
        """)
    void aWrongRequestIsRefusedByItsField(String body, String problem) {
        assertThat(admin.post("/admin/keys", body).refused(400, "invalid-request"))
                .contains(problem);
    }

    @Test
    void aNodeWithoutAnAdminTokenHasNoAdminRoutesForAKeyEither() {
        Client key = admin.withToken(admin.post("/admin/keys", "{'name':'club','scopes':['results','games']}")
                .text("/token"));
        String cancel = "/tournaments/"
                + service.player().post("/tournaments", "{'name':'Cup'}").id() + "/cancel";

        try (Service hidden = Service.start(service.database(), "--noughts.admin-token=")) {
            key.on(hidden).get("/admin/results").refused(404, "not-found");
            assertThat(key.on(hidden).post(cancel).refused(403, "forbidden")).contains("no admin token");
        }
        key.post(cancel).expect(200);
    }
}
