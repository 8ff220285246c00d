package dev.noughts.server.games;

import static dev.noughts.server.support.Answer.beforeRating;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Events;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Talk;
import dev.noughts.server.support.Together;
import dev.noughts.testdb.TestDatabase;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ArrangedGamesTest {
    private final Service service = Service.shared();
    private final Client admin = service.admin();
    private final Client ada = service.player();
    private final Client bob = service.player();

    /** Asks for a game between the players with these ids. Each further setting begins with a comma. */
    static Answer arrange(Service service, String x, String o, String settings, String... headers) {
        return service.admin().post("/admin/games", "{'X':'" + x + "','O':'" + o + "'" + settings + "}", headers);
    }

    @Test
    void twoPlayersAreSeatedUnaskedAndPlayItOutAndItsRematchIsOrdinary() {
        Answer arranged =
                arrange(",'tag':'Zoë <b> 🏆','first':'o','size':'4x4x3'").expect(201);
        String game = arranged.id();

        assertThat(arranged.header("Location")).isEqualTo("/api/v1/games/" + game);
        assertThat(Stream.of("/status", "/opponent", "/arranged", "/tag", "/moveSeconds", "/turn", "/invited")
                        .map(arranged::text))
                .containsExactly("playing", "player", "true", "Zoë <b> 🏆", "60", "O", null);
        assertThat(bob.get("/games/" + game + "/events").each("/events", "/type"))
                .containsExactly("GameStarted", "PlayerJoined");
        assertThat(bob.get("/games?player=" + bob.id()).at("/games/0")).isEqualTo(arranged.json());
        assertThat(bob.post("/games/" + game + "/abort").refused(409, "too-late-to-abort"))
                .contains("arranged");

        Answer won = bob.alternate(ada, game, 1, 5, 2, 6, 3);
        assertThat(won.text("/result/winner")).isEqualTo("O");
        assertThat(beforeRating(ada.get("/games?status=won&limit=1").at("/games/0")))
                .isEqualTo(won.json());

        Answer rematch = ada.post("/games/" + game + "/rematch").expect(201);
        assertThat(Stream.of("/status", "/arranged", "/tag").map(rematch::text))
                .containsExactly("waiting", "false", null);
    }

    @Test
    void itReachesBothPlayersAtOnceAndNeverLooksLikeAnInvitation() {
        ada.start("");
        try (Events stream = ada.stream("/me/stream");
                Talk socket = new Talk(bob)) {
            stream.next();
            socket.ok("'type':'follow'");
            String game = arrange("").id();

            for (JsonNode pushed : List.of(stream.next().data(), socket.next().get("body"))) {
                assertThat(Stream.of("id", "status", "arranged")
                                .map(field -> pushed.get(field).asString()))
                        .containsExactly(game, "playing", "true");
            }
        }
    }

    @Test
    void theComputerPlaysEitherSeat() {
        String opens = arrange(service, "Computer-Classic", ada.id(), "").id();
        String replies = arrange(service, ada.id(), "computer-random", "").id();

        assertThat(ada.get("/games/" + opens + "?after=1&wait=30").text("/turn"))
                .isEqualTo("O");
        Answer game = ada.play(replies, 5);
        assertThat(game.at("/moves")).hasSize(2);
        assertThat(game.text("/opponent")).isEqualTo("computer");
    }

    @Test
    void aRepeatGetsTheSameGameEvenAfterAPlayerWasDeletedAndSoLostIt() {
        String[] key = {"Idempotency-Key", UUID.randomUUID().toString()};
        List<Answer> answers = Together.run(4, i -> arrange("", key));
        assertThat(answers).extracting(Answer::status).containsExactlyInAnyOrder(201, 200, 200, 200);
        assertThat(answers).extracting(Answer::id).containsOnly(answers.get(0).id());
        arrange(",'tag':'other'", key).refused(422, "idempotency-key-reused");

        bob.send("DELETE", "/me", "").expect(204);

        assertThat(arrange("", key).expect(200).text("/result"))
                .isEqualTo("{'winner':'X','reason':'resignation','line':[]}");
        assertThat(arrange("").refused(404, "not-found")).startsWith("O is a player who has been deleted");
    }

    @Test
    void onlyAnUnfinishedArrangedGameIsCalledOff() {
        String game = arrange("").id();
        String abort = "/admin/games/" + game + "/abort";
        ada.alternate(bob, game, 1, 2, 3);

        assertThat(admin.post(abort, "", "Idempotency-Key", "k").expect(200).text("/result/reason"))
                .isEqualTo("cancelled");
        admin.post(abort, "", "Idempotency-Key", "k").expect(200);
        admin.post(abort).refused(409, "game-over");
        admin.post("/admin/games/" + ada.start("") + "/abort").refused(403, "forbidden");
        admin.post("/admin/games/" + UUID.randomUUID() + "/abort").refused(404, "not-found");
    }

    @Test
    void whoCannotPlayIsNamed() {
        String guest = ada.post("/games", "{'opponent':{'type':'guest','name':'Gran'}}")
                .text("/players/O/id");

        assertThat(arrange(service, guest, bob.id(), "").refused(400, "invalid-request"))
                .startsWith("X is a guest");
        assertThat(arrange(service, ada.id(), ada.id().toUpperCase(Locale.ROOT), "")
                        .refused(400, "invalid-request"))
                .contains("same player");
        assertThat(arrange(service, ada.id(), "no\\u0000body", "").refused(404, "not-found"))
                .contains("no?body");
        assertThat(admin.post("/admin/games", "{'X':'computer-random'}").refused(400, "invalid-request"))
                .startsWith("O is missing");
        assertThat(bob.get("/games?player=" + bob.id()).at("/games")).isEmpty();
    }

    @Test
    void theRefusalOfAClockDoesNotOfferAGameWithoutOne() {
        assertThat(arrange(service, ada.id(), bob.id(), ",'moveSeconds':0").refused(400, "invalid-request"))
                .startsWith("moveSeconds must be from 2")
                .doesNotContain("no clock");
    }

    @Test
    void anInvitationTakesAnIdInsteadOfAName() {
        Function<String, Answer> invite =
                fields -> ada.post("/games", "{'opponent':{'type':'player'," + fields + "}}", "Idempotency-Key", "k");

        invite.apply("'id':'" + ada.id() + "'").refused(400, "invalid-request");
        invite.apply("'id':'computer-expert'").refused(400, "invalid-request");
        invite.apply("'id':'" + bob.id() + "','name':'Bob'").refused(400, "invalid-request");
        invite.apply("'id':'" + UUID.randomUUID() + "'").refused(404, "not-found");
        assertThat(invite.apply("'id':'" + bob.id() + "'").expect(201).text("/invited/name"))
                .isEqualTo(bob.name());
        invite.apply("'id':'" + service.player().id() + "'").refused(422, "idempotency-key-reused");
    }

    @Test
    void rebuildAuditExportAndImportKeepIt() {
        try (Service source = Service.start(TestDatabase.create());
                Service target = Service.start(TestDatabase.create())) {
            Client cy = source.player();
            Client di = source.player();
            String open = arrange(source, cy.id(), di.id(), ",'tag':'open','moveSeconds':600")
                    .id();
            String off = arrange(source, cy.id(), di.id(), ",'tag':'off'").id();
            cy.alternate(di, off, 1, 2);
            source.admin().post("/admin/games/" + off + "/abort").expect(200);
            String levels = arrange(source, "computer-expert", "computer-random", ",'tag':'levels','size':'5x5x3'")
                    .id();
            await().until(() ->
                    cy.get("/games?status=won").each("/games", "/id").contains(levels));
            Answer games = cy.get("/games");
            assertThat(games.each("/games", "/tag")).containsExactly("levels", "off", "open");

            source.rebuild();
            String export = source.admin().get("/admin/export").body();
            target.admin().post("/admin/import", export.getBytes(UTF_8)).expect(200);

            for (Service node : List.of(source, target)) {
                assertThat(cy.on(node).get("/games").body()).isEqualTo(games.body());
                assertThat(node.admin().post("/admin/audit").at("/mismatches")).isEmpty();
                cy.on(node).post("/games/" + open + "/abort").refused(409, "too-late-to-abort");
            }
        }
    }

    private Answer arrange(String settings, String... headers) {
        return arrange(service, ada.id(), bob.id(), settings, headers);
    }
}
