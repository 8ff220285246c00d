package dev.noughts.server.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Sql;
import dev.noughts.server.support.Talk;
import dev.noughts.server.support.Together;
import dev.noughts.testdb.TestDatabase;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Ada is on one node and Bob on another. Each test of quick match has a clock, and so a lobby, of its own. */
class BlocksTest {
    private static Service first;
    private static Service second;

    private final Sql sql = new Sql(first.database());
    private final Client ada = first.player();
    private final Client bob = second.player();

    @BeforeAll
    static void start() {
        first = Service.start(TestDatabase.create());
        second = Service.start(first.database());
    }

    @AfterAll
    static void stop() {
        second.close();
        first.close();
    }

    @Test
    void aBlockDeclinesInvitationsAndRefusesNewGamesEitherWayRound() {
        String played = ada.beat(bob).id();
        String offeredByAda = ada.beat(bob).id();
        ada.post("/games/" + offeredByAda + "/rematch").expect(201);
        String offer = bob.post("/games/" + played + "/rematch").expect(201).id();
        String keyed =
                bob.post("/games", invitationOf(ada), "Idempotency-Key", "k").id();
        String underWay = bob.start(invitationOf(ada));
        ada.post("/games/" + underWay + "/join").expect(200);
        String fromAnother = first.player().start(invitationOf(ada));
        String fromAda = ada.start(invitationOf(bob));

        block(ada, bob.id()).expect(204);

        assertThat(List.of(offer, keyed)).allMatch(game -> "declined".equals(reason(game)));
        assertThat(ada.game(fromAnother).text("/status")).isEqualTo("waiting");
        assertThat(bob.post("/games", invitationOf(ada), "Idempotency-Key", "k").id())
                .isEqualTo(keyed);
        bob.post("/games/" + fromAda + "/join").refused(403, "blocked");
        for (List<Client> pair : List.of(List.of(ada, bob), List.of(bob, ada))) {
            Client one = pair.get(0);
            Client other = pair.get(1);
            String link = other.start("{'opponent':{'type':'link'}}");
            one.post("/games", invitationOf(other), "Idempotency-Key", "new").refused(403, "blocked");
            one.post("/games/" + link + "/join").refused(403, "blocked");
            one.post("/games/" + seek(other, 101).id() + "/join").refused(403, "blocked");
            one.post("/games/" + played + "/rematch").refused(403, "blocked");
            one.post("/games/" + offeredByAda + "/rematch").refused(403, "blocked");
            try (Talk talk = new Talk(one)) {
                assertThat(Talk.outcome(talk.ask("'type':'join','game':'%s'", link)))
                        .isEqualTo("403 blocked");
            }
        }
        bob.alternate(ada, underWay, 1, 2);
        String arranged = first.admin()
                .post("/admin/games", Map.of("X", bob.id(), "O", ada.id(), "first", "X"))
                .expect(201)
                .id();
        block(ada, bob.id()).expect(204);
        bob.alternate(ada, arranged, 1, 2);

        unblock(bob, ada.id()).expect(204);
        bob.post("/games", invitationOf(ada)).refused(403, "blocked");
        unblock(ada, bob.id()).expect(204);
        bob.post("/games/" + fromAda + "/join").expect(200);
    }

    @Test
    void aRepeatDeclinesWhatACrashHasLeft() {
        List<String> sent = Together.run(30, i -> bob.start(invitationOf(ada)));
        sql.run("insert into player_block values ('%s', '%s')".formatted(ada.id(), bob.id()));

        Together.run(2, i -> block(ada.on(i == 0 ? first : second), bob.id()).expect(204));

        assertThat(sent).allMatch(game -> "declined".equals(reason(game)));
    }

    @Test
    void anInvitationThatIsStoredAfterTheBlockIsDeclinedAllTheSame() throws SQLException {
        CompletableFuture<Answer> late;
        // Only an append with a key writes to this table.
        try (Connection unused = sql.holding("lock table request_key in share mode")) {
            late = CompletableFuture.supplyAsync(() -> bob.post("/games", invitationOf(ada), "Idempotency-Key", "k"));
            await().until(() -> sql.number("""
                    select count(*) from pg_stat_activity where datname = current_database()
                    and wait_event = 'relation' and query_start < now() - interval '150 ms'
                    """) > 0);
            sql.run("insert into player_block values ('%s', '%s'); select nextval('block_count')"
                    .formatted(ada.id(), bob.id()));
        }
        assertThat(reason(late.join().expect(201).id())).isEqualTo("declined");

        Client eve = second.player();
        List<Answer> raced =
                Together.run(20, i -> i == 10 ? block(ada, eve.id()) : eve.post("/games", invitationOf(ada)));
        assertThat(raced)
                .extracting(Answer::outcome)
                .isSubsetOf("201", "204", "403 blocked")
                .contains("204");
        assertThat(raced)
                .noneMatch(
                        answer -> answer.status() == 201 && reason(answer.id()).isEmpty());
    }

    @Test
    void onlyAnotherPlayerCanBeBlockedAndAThousandAtMost() {
        String guest =
                ada.post("/games", "{'opponent':{'type':'guest','name':'Tom'}}").text("/players/O/id");
        assertThat(block(ada, ada.id()).refused(400, "invalid-request")).contains("yourself");
        assertThat(block(ada, guest).refused(400, "invalid-request")).contains("guest");
        assertThat(block(ada, "computer-expert").refused(400, "invalid-request"))
                .contains("computer");
        block(ada, UUID.randomUUID().toString()).refused(404, "not-found");
        block(first.anyone(), bob.id()).refused(401, "unauthenticated");

        sql.run("insert into player_block select '%s', 'other-' || n from generate_series(1, 998) n"
                .formatted(ada.id()));
        block(ada, bob.id()).expect(204);
        List<Client> more = Stream.generate(first::player).limit(4).toList();
        assertThat(Together.outcomes(4, i -> block(ada, more.get(i).id())))
                .isEqualTo(Map.of("204", 1L, "400 invalid-request", 3L));
        block(ada, bob.id()).expect(204);
    }

    @Test
    void theListPagesAndLosesWhoeverIsDeleted() {
        Client eve = first.player();
        block(ada, bob.id()).expect(204);
        block(ada, eve.id()).expect(204);
        block(bob, eve.id()).expect(204);

        Answer one = ada.get("/me/blocks?limit=1");
        Answer two = ada.get("/me/blocks?limit=1&cursor=" + one.text("/next"));
        assertThat(List.of(one.text("/players/0/name"), two.text("/players/0/name")))
                .containsExactlyInAnyOrder(bob.name(), eve.name());
        assertThat(two.text("/next")).isNull();
        assertThat(eve.get("/me/blocks").at("/players")).isEmpty();

        // All that version 1.0.0 does to an account.
        sql.run("update player set name = null, name_key = null, token_hash = null where id = '%s'"
                .formatted(bob.id()));
        assertThat(sql.lines(
                        "select blocked from player_block where player in ('%s', '%s')".formatted(ada.id(), bob.id())))
                .containsExactly(eve.id());
        block(ada, bob.id()).refused(404, "not-found");
    }

    @Test
    void twoWhoBlockEachOtherBothWaitAndAThirdGetsTheLongestWaitingThatTheyMayPlay() {
        Client eve = first.player();
        Client picky = second.player();
        block(ada, bob.id());
        block(eve, ada.id());
        block(eve, bob.id());
        block(picky, ada.id());
        List<String> waiting = Stream.of(ada, bob, eve)
                .map(one -> seek(one, 102).expect(201).id())
                .toList();

        unblock(ada, bob.id());
        for (Client again : List.of(ada.on(second), bob.on(first))) {
            Answer refusal = seek(again, 102);
            refusal.refused(409, "already-waiting");
            assertThat(ada.game(refusal.text("/gameId")).text("/host")).isEqualTo(again.id());
        }
        assertThat(Stream.of(picky, first.player(), second.player())
                        .map(one -> seek(one, 102).id()))
                .containsExactly(waiting.get(1), waiting.get(0), waiting.get(2));
        seek(ada, 102).expect(201);
        assertThat(sql.lines("select game::text from passed_seek")).doesNotContainAnyElementsOf(waiting);
    }

    @Test
    void inARaceNobodyWaitsTwiceOrBesideSomeoneTheyMayPlay() {
        // Those of one parity all block each other, so everyone ends up with one of the other.
        List<Client> players = Stream.generate(first::player).limit(12).toList();
        List<Client> even = Stream.of(0, 2, 4, 6, 8, 10).map(players::get).toList();
        Together.run(12, i -> {
            for (int other = i + 2; other < 12; other += 2) {
                block(players.get(i), players.get(other).id()).expect(204);
            }
            return i;
        });

        assertThat(Together.outcomes(12, i -> seek(even.get(i / 2).on(i % 2 == 0 ? first : second), 103)))
                .isEqualTo(Map.of("201", 6L, "409 already-waiting", 6L));
        for (int clock : List.of(104, 105, 106)) {
            assertThat(Together.run(
                            12,
                            i -> seek(players.get(i).on(i % 4 < 2 ? first : second), clock)
                                    .id()))
                    .map(ada::game)
                    .allMatch(game -> game.text("/status").equals("playing"))
                    .allMatch(game -> even.stream()
                                    .filter(one -> game.body().contains(one.id()))
                                    .count()
                            == 1);
        }
    }

    @Test
    void botsArePairedOnlyWithBotsAndPeopleKeepTheReleasedIds() {
        String ofPeople = seek(ada, 107).expect(201).id();
        String ofBots = seek(bot(), 107).expect(201).id();

        assertThat(ofPeople)
                .isEqualTo(GameId.quickMatch(Rules.CLASSIC, "107", 1).toString());
        assertThat(seek(bot(), 107).id()).isEqualTo(ofBots);
        assertThat(seek(bob, 107).id()).isEqualTo(ofPeople);
    }

    private static Client bot() {
        Answer bot = first.anyone()
                .post(
                        "/players",
                        Map.of("name", "Bot " + UUID.randomUUID().toString().substring(24), "bot", true));
        return first.anyone().withToken(bot.text("/token"));
    }

    private static Answer block(Client player, String other) {
        return player.send("PUT", "/me/blocks/" + other, "");
    }

    private static Answer unblock(Client player, String other) {
        return player.send("DELETE", "/me/blocks/" + other, "");
    }

    private static Answer seek(Client player, int moveSeconds) {
        return player.post("/games", "{'opponent':{'type':'anyone'},'moveSeconds':" + moveSeconds + "}");
    }

    private static String invitationOf(Client player) {
        return "{'opponent':{'type':'player','id':'" + player.id() + "'}}";
    }

    private String reason(String game) {
        return ada.game(game).json().at("/result/reason").asString("");
    }
}
