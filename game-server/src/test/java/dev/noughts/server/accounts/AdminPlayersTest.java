package dev.noughts.server.accounts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Sql;
import dev.noughts.server.support.Together;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class AdminPlayersTest {
    private static final String PLAYERS = "/admin/players";
    private static final String KEY = "Idempotency-Key";

    private final Service service = Service.shared();
    private final Client admin = service.admin();
    private final String tag = UUID.randomUUID().toString().substring(0, 8);

    @Test
    void anExternalIdGetsOnePlayerAndOneToken() {
        Map<String, Object> request = Map.of("externalId", "Ü/" + tag, "name", tag, "bot", true);

        List<Answer> answers = Together.run(8, i -> admin.post(PLAYERS, request));

        Answer created =
                answers.stream().filter(one -> one.status() == 201).findAny().orElseThrow();
        assertThat(answers).map(Answer::id).containsOnly(created.id());
        assertThat(answers).filteredOn(one -> one.json().has("token")).containsExactly(created);
        assertThat(answers).filteredOn(one -> one.status() == 200).hasSize(7);
        assertThat(created.header("Location")).isEqualTo("/api/v1/players/" + created.id());
        Answer me = admin.withToken(created.text("/token")).get("/me");
        assertThat(List.of(me.id(), me.text("/name"), me.text("/bot"), me.text("/externalId")))
                .containsExactly(created.id(), tag, "true", "Ü/" + tag);
        assertThat(admin.send("PATCH", PLAYERS + "/" + me.id(), Map.of("name", "New " + tag))
                        .text("/externalId"))
                .isEqualTo("Ü/" + tag);
        assertThat(find("externalId", "Ü/" + tag).each("/players", "/id")).containsExactly(me.id());
        assertThat(find("externalId", "ü/" + tag).at("/players")).isEmpty();
        assertThat(service.player().get("/me").text("/externalId")).isNull();
    }

    @Test
    void namesakesGetNumbers() {
        List<String> names = Together.run(20, i -> create(tag + i, tag).text("/name"));

        assertThat(names).doesNotHaveDuplicates().contains(tag, tag + " 2", tag + " 9");
        assertThat(names).allMatch(name -> name.matches(tag + "( \\d+)?"));
    }

    @Test
    void aKeyStandsForOneRequestAlsoAfterItsPlayerIsDeleted() {
        Map<String, String> request = Map.of("externalId", tag);
        String id = admin.post(PLAYERS, request, KEY, tag).expect(201).id();

        assertThat(admin.post(PLAYERS, request, KEY, tag).expect(200).id()).isEqualTo(id);
        admin.post(PLAYERS, Map.of("externalId", tag + "x"), KEY, tag).refused(422, "idempotency-key-reused");
        admin.send("DELETE", PLAYERS + "/" + id, "").expect(204);

        assertThat(find("externalId", tag).at("/players")).isEmpty();
        admin.post(PLAYERS, request, KEY, tag).refused(404, "not-found");
        assertThat(admin.post(PLAYERS, request).expect(201).id()).isNotEqualTo(id);
    }

    @Test
    void aDeletionByTheFirstReleaseErasesTheExternalIdToo() {
        String id = create(tag, tag).id();

        new Sql(service.database())
                .run("update player set name = null, name_key = null, token_hash = null where id = '" + id + "'");

        assertThat(create(tag, tag).id()).isNotEqualTo(id);
    }

    @Test
    void anExternalIdIsShortTextOrAWholeNumber() {
        assertThat(admin.post(PLAYERS, "{'externalId':90071992547409931}").text("/externalId"))
                .isEqualTo("90071992547409931");
        create("𝄞".repeat(247) + tag, tag);
        for (String id : List.of("null", "''", "' a'", "'a\\u0000'", "'\\ud800'", "1.5", "'" + "x".repeat(256) + "'")) {
            assertThat(admin.post(PLAYERS, "{'externalId':" + id + "}").refused(400, "invalid-request"))
                    .startsWith("externalId");
        }
        admin.get(PLAYERS + "?externalId=a%00b").refused(400, "invalid-request");
    }

    @Test
    void aSearchIsForTextAsNamesAreCompared() {
        create(tag, tag + " 5%_Straße");
        Client host = service.player(tag + " 50 Strasse");
        host.start("{'opponent':{'type':'guest','name':'" + tag + " guest'}}");
        service.player(tag + " gone").send("DELETE", "/me", "").expect(204);

        assertThat(find("search", tag).at("/players")).hasSize(2);
        assertThat(find("search", tag + " 5%_STRASS").each("/players", "/externalId"))
                .containsExactly(tag);
        for (String nobody : List.of(tag + "%", tag + "_", tag + "\0", "Deleted player")) {
            assertThat(find("search", nobody).at("/players")).isEmpty();
        }
    }

    @Test
    void pagesGiveEveryoneOnceAndEachLooksAtALimitedNumber() {
        List<String> ids = Together.run(5, i -> create(tag + i, tag).id());
        Sql sql = new Sql(service.database());
        // These sort before every real id.
        sql.run("insert into player (id) select '-' || n from generate_series(1, 50000) n");
        try {
            List<Integer> sizes = new ArrayList<>();
            List<String> found = new ArrayList<>();
            for (String cursor = ""; cursor != null; ) {
                Answer page = admin.get(PLAYERS + "?limit=2&search=" + tag + "&cursor=" + cursor);
                sizes.add(page.at("/players").size());
                found.addAll(page.each("/players", "/id"));
                cursor = page.text("/next");
            }

            assertThat(sizes).containsExactly(0, 2, 2, 1);
            assertThat(found).containsExactlyInAnyOrderElementsOf(ids);
        } finally {
            sql.run("delete from player where id like '-%'");
        }
    }

    private Answer create(String externalId, String name) {
        return admin.post(PLAYERS, Map.of("externalId", externalId, "name", name))
                .expect(201);
    }

    private Answer find(String by, String text) {
        return admin.get(PLAYERS + "?" + by + "=" + URLEncoder.encode(text, UTF_8))
                .expect(200);
    }
}
