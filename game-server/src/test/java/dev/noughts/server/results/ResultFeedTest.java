package dev.noughts.server.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.server.live.Waits;
import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Sql;
import dev.noughts.testdb.TestDatabase;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.ObjectNode;

class ResultFeedTest {
    // Its own, since other tests' games would end in the shared one.
    private static final Service SERVICE = Service.start(TestDatabase.create());

    private final Client admin = SERVICE.admin();
    private final Client ada = SERVICE.player();
    private final Client bob = SERVICE.player();
    private final int start = admin.get("/admin/status").number("/head");

    @AfterAll
    static void stop() {
        SERVICE.close();
    }

    @Test
    void givesGamesInTheOrderInWhichTheyEndedAPageAtATime() {
        String slow = ada.startWith(bob, "");
        String won = ada.beat(bob).id();
        String drawn = ada.tieWith(bob).id();
        String aborted = ada.start("{'opponent':{'type':'link'}}");
        ada.post("/games/" + aborted + "/abort").expect(200);
        ada.alternate(bob, slow, 1, 4, 2, 5, 3);
        ada.alternate(bob, ada.startWith(bob, ""), 1, 2);

        Answer first = results(start, "&limit=3");
        Answer second = results(first.number("/results/2/position"), "&limit=3");

        assertThat(first.each("/results", "/game/id")).containsExactly(won, drawn, aborted);
        assertThat(first.each("/results", "/game/status")).containsExactly("won", "drawn", "aborted");
        assertThat(second.each("/results", "/game/id")).containsExactly(slow);
        assertThat(results(second.number("/results/0/position"), "").at("/results"))
                .isEmpty();
        assertThat(admin.get("/admin/events?after=" + (first.number("/results/0/position") - 1))
                        .text("/events/0/type"))
                .isEqualTo("GameWon");
    }

    @Test
    void aResultIsTheGameWithItsPlayersExternalIds() {
        Answer made = admin.post("/admin/players", Map.of("externalId", "user-17", "name", "Linked"))
                .expect(201);
        Client linked = ada.withToken(made.text("/token"));
        String won = linked.beat(bob).id();
        String declined = bob.start("{'opponent':{'type':'player','name':'Linked'}}");
        linked.post("/games/" + declined + "/abort").expect(200);

        Answer results = results(start, "");

        ObjectNode expected = (ObjectNode) ada.game(won).json();
        assertThat(expected.findValues("externalId")).isEmpty();
        expected.withObject("/players/X").put("externalId", "user-17");
        expected.withObject("/players/O").putNull("externalId");
        assertThat(results.at("/results/0/game")).isEqualTo(expected);
        assertThat(results.text("/results/1/game/invited/externalId")).isEqualTo("user-17");

        linked.send("DELETE", "/me", "").expect(204);
        assertThat(results(start, "").body()).contains(won).doesNotContain("user-17", "Linked");
    }

    @Test
    void aWaitSitsThroughMovesAndEndsWithTheResult() {
        CompletableFuture<Answer> wait =
                CompletableFuture.supplyAsync(() -> results(start, "&wait=30"), task -> new Thread(task).start());
        await().until(() -> SERVICE.bean(Waits.class).held() == 1);

        String game = ada.startWith(bob, "'size':'15x15x5'");
        ada.alternate(bob, game, 1, 16, 2, 17, 3, 18, 4, 19, 31, 46, 32, 47, 33, 48, 34, 49, 5);

        assertThat(wait.join().each("/results", "/game/id")).isEqualTo(List.of(game));
    }

    @Test
    void withAnEpochItRefusesAnotherLogsPosition() {
        String epoch = admin.get("/admin/status").text("/epoch");

        assertThat(results(start, "&epoch=" + epoch).text("/epoch")).isEqualTo(epoch);
        admin.get("/admin/results?epoch=other").refused(409, "version-conflict");
        admin.get("/admin/results?epoch=" + epoch + "&after=" + (start + 1)).refused(409, "version-conflict");
        assertThat(results(Long.MAX_VALUE, "").at("/results")).isEmpty();
        assertThat(admin.get("/admin/results?after=-1").refused(400, "invalid-request"))
                .contains("after");
    }

    @Test
    void anUnreadableEventDoesNotPassForTheEndOfTheFeed() {
        String game = ada.startWith(bob, "");
        Sql sql = new Sql(SERVICE.database());
        sql.run("""
                insert into event (position, at, stream, version, revision, type, data)
                select max(position) + 1, now(), '%s', 3, 99, 'SquareClaimed', '{"mark":"X","square":1}' from event
                """.formatted(game));
        try {
            admin.get("/admin/results?after=" + start).expect(500);
        } finally {
            sql.run("update event set revision = 1 where revision = 99");
        }
    }

    private Answer results(long after, String more) {
        return admin.get("/admin/results?after=" + after + more).expect(200);
    }
}
