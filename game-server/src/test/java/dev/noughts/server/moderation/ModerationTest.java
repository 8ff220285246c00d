package dev.noughts.server.moderation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.command.game.Games;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.command.Opponent;
import dev.noughts.kernel.command.Settings;
import dev.noughts.kernel.command.StartGame;
import dev.noughts.kernel.fairplay.StreamIds;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.players.Bans;
import dev.noughts.query.standing.Shelf;
import dev.noughts.server.live.Waits;
import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Receiver;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Sql;
import dev.noughts.server.support.Talk;
import dev.noughts.server.support.Together;
import dev.noughts.testdb.TestDatabase;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Voids and bans on two nodes. */
class ModerationTest {
    private static final TestDatabase DATABASE = TestDatabase.create();
    private static final Service ONE = Service.start(DATABASE);
    private static final Service TWO = Service.start(DATABASE);
    private static final String KEY = "Idempotency-Key";
    private static final String WHY = "{'reason':'Cheats'}";
    private static final String WITH_RESULTS = "{'reason':'Cheats a lot','voidResults':true}";

    private final Client admin = ONE.admin();
    private final Client ada = ONE.player();
    private final Client bob = ONE.player();
    private final String ban = "/admin/players/" + ada.id() + "/ban";
    private final int start = admin.get("/admin/status").number("/head");

    @AfterAll
    static void stop() {
        ONE.close();
        TWO.close();
    }

    @Test
    void aResultIsTakenBackOnceHoweverOftenAndWhereverThatIsAsked() {
        String game = ada.beat(bob).id();
        String path = "/admin/games/" + game + "/void";
        Map<String, String> body = Map.of("reason", " Agreed\r\nbeforehand: <b>\"😀\"</b>\n");

        List<Answer> answers =
                Together.run(6, i -> admin.on(i % 2 == 0 ? ONE : TWO).post(path, body, KEY, "k" + i / 2));

        assertThat(answers)
                .allSatisfy(
                        answer -> assertThat(answer.expect(200).text("/voided")).isEqualTo("true"));
        admin.post(path, WHY).expect(200);
        admin.post(path, WHY, KEY, "k2").refused(422, "idempotency-key-reused");
        UUID stream = StreamIds.ofVoiding(new GameId(UUID.fromString(game)));
        assertThat(eventsOf(stream)).singleElement().satisfies(event -> {
            assertThat(event.at("/type").asString()).isEqualTo("GameVoided");
            assertThat(event.at("/data/takenBack"))
                    .isEqualTo(ada.game(game).at("/ratingChanges"))
                    .hasSize(2);
            assertThat(event.at("/data/by/reason").asString())
                    .isEqualTo(body.get("reason").strip());
        });
        assertThat(ada.get("/me").number("/wins")).isZero();
        assertNoGame(stream);
    }

    @Test
    void whatCannotBeVoidedOrBannedIsRefusedWithItsCause() {
        String game = ada.startWith(bob, "");
        String path = "/admin/games/" + game + "/void";
        admin.post(path, WHY).refused(409, "game-not-over");
        ada.post("/games/" + game + "/abort").expect(200);
        assertThat(admin.post(path, WHY).refused(400, "invalid-request")).contains("aborted");
        admin.post("/admin/games/" + UUID.randomUUID() + "/void", WHY).refused(404, "not-found");

        String guest = ada.game(ada.start("{'opponent':{'type':'guest','name':'Gus'}}"))
                .text("/players/O/id");
        admin.post("/admin/players/" + guest + "/ban", WHY).refused(400, "invalid-request");
        admin.post("/admin/players/computer-classic/ban", WHY).refused(400, "invalid-request");
        admin.post("/admin/players/nobody/ban", WHY).refused(404, "not-found");
        for (String reason : List.of("null", "' '", "7", "'a\\u0000'", "'a\\ud83d'", "'" + "x".repeat(501) + "'")) {
            for (String route : List.of(path, ban)) {
                assertThat(admin.post(route, "{'reason':" + reason + "}").refused(400, "invalid-request"))
                        .startsWith("reason");
            }
        }
        admin.send("DELETE", ban, "").expect(204);
        assertThat(bansOfAda()).isEmpty();
        admin.post(ban, Map.of("reason", "😀".repeat(500))).expect(200);
    }

    @Test
    void theFeedAndWebhooksGiveAVoidedGameAgainAndWaitsWakeOnlyForWhatTheyRead() {
        try (Receiver receiver = new Receiver()) {
            receiver.answer(number -> 500);
            String webhook = receiver.subscribe(admin);
            String game = ada.beat(bob).id();
            int ended = admin.get("/admin/status").number("/head");
            CompletableFuture<Answer> results = waitFor("/admin/results?", ended);
            CompletableFuture<Answer> gameEvents = waitFor("/admin/events?", ended);

            admin.post("/admin/games/" + game + "/void", WHY).expect(200);

            assertThat(results.join().each("/results", "/game/voided")).containsExactly("true");
            Answer both = admin.get("/admin/results?after=" + (ended - 1));
            assertThat(both.each("/results", "/game/id")).containsExactly(game, game);
            assertThat(both.each("/results", "/game/voided")).containsExactly("false", "true");
            assertThat(admin.get("/admin/webhooks").number("/webhooks/0/backlog"))
                    .isEqualTo(2);
            receiver.answer(number -> 204);
            await().until(() -> admin.get("/admin/webhooks").number("/webhooks/0/backlog") == 0);
            admin.send("DELETE", "/admin/webhooks/" + webhook, "").expect(204);
            List<Receiver.Post> posts = receiver.posts().subList(receiver.count() - 2, receiver.count());
            assertThat(posts)
                    .extracting(post -> post.json().at("/type").asString())
                    .containsExactly("game.finished", "game.voided");
            assertThat(posts)
                    .extracting(post -> post.json().at("/data"))
                    .containsExactlyElementsOf(both.at("/results"));
            long voidedAt = Instant.parse(posts.get(1).json().at("/timestamp").asString())
                    .toEpochMilli();
            assertThat(posts.get(1).id()).isEqualTo("voided_" + game + "_" + voidedAt);

            ada.start("");
            assertThat(gameEvents.join().text("/events/0/type")).isEqualTo("GameStarted");
        }
    }

    @Test
    void whileRatingChangesAreBehindAVoidIsRefusedButResultsGoOn() throws SQLException {
        String path;
        try (Connection held =
                new Sql(DATABASE).holding("select from follower where name = '" + Shelf.FAIR.view() + "' for update")) {
            path = "/admin/games/" + ada.beat(bob).id() + "/void";
            admin.post(path, WHY, KEY, "k").refused(503, "unavailable");
            assertThat(admin.get("/admin/results?after=" + start).text("/results"))
                    .contains("'ratingChanges':null")
                    .doesNotContain("'voided':true");
            held.rollback();
        }
        assertThat(admin.post(path, WHY, KEY, "k").expect(200).at("/ratingChanges"))
                .hasSize(2);
    }

    @Test
    void aBanEndsGamesAndRefusesCommandsOnEveryNodeAndSocketUntilItIsLifted() {
        String finished = ada.beat(bob).id();
        String playing = ada.startWith(bob, "");
        ada.move(playing, 1, KEY, "move").expect(200);
        bob.move(playing, 2).expect(200);
        String seek = ada.start("{'opponent':{'type':'anyone'}}");
        String invite = "{'opponent':{'type':'player','id':'" + ada.id() + "'}}";
        String invitation = bob.start(invite);
        try (Talk socket = new Talk(ada.on(TWO))) {
            assertThat(Talk.outcome(socket.move(finished, 9).join())).isEqualTo("409 game-over");

            assertThat(admin.post(ban, WHY).expect(200).text("/banned")).isEqualTo("true");

            assertThat(Stream.of(playing, seek, invitation)
                            .map(game -> ada.game(game).text("/status")))
                    .containsExactly("won", "aborted", "aborted");
            ada.post("/games").refused(403, "banned");
            await().atMost(Duration.ofSeconds(5))
                    .until(() -> Talk.outcome(socket.move(finished, 9).join()).equals("403 banned"));
            ada.on(TWO).move(playing, 3, KEY, "new").refused(403, "banned");
            ada.on(TWO).move(playing, 1, KEY, "move").expect(200);
            ada.post("/games/" + finished + "/rematch").refused(403, "banned");
            assertThat(bob.post("/games", invite).refused(403, "forbidden")).contains("banned");
            assertThat(bob.post("/games/" + finished + "/rematch").refused(403, "forbidden"))
                    .contains("banned");
            assertThat(admin.post("/admin/games", Map.of("X", bob.id(), "O", ada.id()))
                            .refused(403, "banned"))
                    .startsWith("O ");
            assertThat(ada.game(finished).text("/voided")).isEqualTo("false");
            assertNoGame(StreamIds.ofBans(new PlayerId(ada.id())));

            admin.send("DELETE", ban + "?reason=Appeal", "").expect(204);

            socket.ok("'type':'start','body':{}");
            assertThat(ada.play(ada.start(""), 1, 8, 7, 9).text("/status")).isEqualTo("won");
        }
    }

    @Test
    void banningAgainChangesNothingUnlessItAddsVoidResultsAndARepeatNeverBansAnew() {
        List<String> results =
                List.of(ada.beat(bob).id(), bob.beat(ada).id(), ada.tieWith(bob).id());
        assertThat(Together.outcomes(4, i -> admin.on(i % 2 == 0 ? ONE : TWO).post(ban, WHY, KEY, "k" + i)))
                .containsOnlyKeys("200");
        assertThat(admin.post(ban, "{'reason':'Another'}").text("/reason")).isEqualTo("Cheats");
        admin.send("DELETE", "/admin/players/" + ada.id(), "").expect(204);

        assertThat(admin.post(ban, WITH_RESULTS).text("/voidResults")).isEqualTo("true");

        await().untilAsserted(() -> assertThat(bansOfAda()).endsWith("BanCarriedOut"));
        assertThat(results).allMatch(game -> bob.game(game).text("/voided").equals("true"));
        assertThat(admin.post(ban, WHY).text("/voidResults")).isEqualTo("true");
        admin.send("DELETE", ban, "").expect(204);
        admin.send("DELETE", ban, "").expect(204);
        for (int i = 0; i < 4; i++) {
            assertThat(admin.post(ban, WHY, KEY, "k" + i).text("/banned")).isEqualTo("false");
        }
        admin.post(ban, WITH_RESULTS, KEY, "k0").refused(422, "idempotency-key-reused");
        assertThat(bansOfAda())
                .filteredOn(type -> !type.equals("BanCarriedOut"))
                .containsExactly("PlayerBanned", "PlayerBanned", "BanLifted");
    }

    @Test
    void theRequestVoidsWhatTheBanEndsAndAGameThatSlipsInIsEndedLater() throws SQLException {
        String playing = ada.startWith(bob, "");
        ada.alternate(bob, playing, 1, 2);
        GameId slipped = new GameId(UUID.randomUUID());
        // No node learns that the ban is owed, so only the request works on it.
        try (Connection held = new Sql(DATABASE).holding("select from follower where name = 'bans' for update")) {
            admin.post(ban, WITH_RESULTS).expect(200);
            assertThat(ada.game(playing).text("/voided")).isEqualTo("true");
            Settings settings = new Settings(Rules.CLASSIC, Mark.X, null);
            TWO.bean(Games.class)
                    .send(new StartGame(slipped, new PlayerId(ada.id()), new Opponent.Link(), Mark.X, settings, null));
            held.rollback();
        }

        await().until(() -> bansOfAda().contains("BanCarriedOut"));

        assertThat(ada.game(slipped.toString()).text("/status")).isEqualTo("aborted");
        List<Instant> times = eventsOf(StreamIds.ofBans(new PlayerId(ada.id()))).stream()
                .map(event -> Instant.parse(event.at("/at").asString()))
                .toList();
        assertThat(Duration.between(times.get(0), times.get(1))).isGreaterThan(Bans.DELAY);
    }

    private CompletableFuture<Answer> waitFor(String feed, int after) {
        int before = TWO.bean(Waits.class).held();
        CompletableFuture<Answer> answer = CompletableFuture.supplyAsync(
                () -> TWO.admin().get(feed + "wait=30&after=" + after), task -> new Thread(task).start());
        await().until(() -> TWO.bean(Waits.class).held() > before);
        return answer;
    }

    private void assertNoGame(UUID stream) {
        for (String part : List.of("", "/events", "/replay", "/stream", "?after=0&wait=1")) {
            bob.get("/games/" + stream + part).refused(404, "not-found");
        }
        bob.move(stream.toString(), 1).refused(404, "not-found");
        admin.post("/admin/games/" + stream + "/void", WHY).refused(404, "not-found");
        assertThat(admin.get("/admin/events?limit=200&after=" + start).each("/events", "/gameId"))
                .doesNotContain(stream.toString());
    }

    private List<String> bansOfAda() {
        return eventsOf(StreamIds.ofBans(new PlayerId(ada.id()))).stream()
                .map(event -> event.at("/type").asString())
                .toList();
    }

    private List<JsonNode> eventsOf(UUID stream) {
        return admin.get("/admin/events?streams=all&limit=200&after=" + start)
                .at("/events")
                .valueStream()
                .filter(event -> event.at("/gameId").asString().equals(stream.toString()))
                .toList();
    }
}
