package dev.noughts.server.tournaments;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.server.support.Client;
import dev.noughts.server.support.Contest;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Sql;
import dev.noughts.server.support.Together;
import dev.noughts.testdb.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

@Tag("slow")
class TournamentRecoveryTest {
    @Test
    void eachGameStartsOnceThroughTwoNodesARebuildARestartAReplayOfTheSagaAndAnImport() throws IOException {
        TestDatabase database = TestDatabase.create();
        Contest cup;
        byte[] export;
        try (Service one = Service.start(database);
                Service other = Service.start(database)) {
            List<Service> nodes = List.of(one, other);
            List<Client> people = Stream.generate(one::player).limit(4).toList();
            cup = Contest.open(people.get(0), "'computers':['random']", people);
            one.admin().send("DELETE", cup.path("/players/computer-random"), "").expect(200);

            assertThat(Together.outcomes(6, i -> nodes.get(i % 2).admin().post(cup.path("/start"))))
                    .isEqualTo(Map.of("200", 1L, "409 tournament-started", 5L));
            cup.awaitGames(2).forEach(cup.on(other)::decide);
            await().until(() -> cup.games("&round=2").size() == 2);
            one.rebuild();
            assertThat(gamesStarted(one)).isEqualTo(4);

            // The second round ends unseen, so the third is owed.
            nodes.forEach(node -> node.follower("tournament-saga").stop());
            cup.games("&round=2").forEach(cup::decide);
            export = one.admin().get("/admin/export").expect(200).body().getBytes(UTF_8);
            assertThat(cup.read("").number("/round")).isEqualTo(2);
        }

        try (Service restarted = Service.start(database)) {
            await().until(() -> cup.on(restarted).games("&round=3").size() == 2);
            new Sql(database).run("delete from tournament_saga_association");
            new Sql(database).run(runbooksReplay());
            assertGoesOnToItsEnd(cup.on(restarted), restarted);
        }
        try (Service copy = Service.start(TestDatabase.create())) {
            copy.admin().post("/admin/import", export).expect(200);
            assertGoesOnToItsEnd(cup.on(copy), copy);
        }
    }

    @Test
    void aSagaThatStandsStillHoldsUpNoForfeitBanOrDeletion() {
        try (Service node = Service.start(TestDatabase.create())) {
            List<Client> people = Stream.generate(node::player).limit(6).toList();
            Contest cup = Contest.started(node.player(), "", people);
            List<JsonNode> games = cup.awaitGames(3);
            List<Client> leavers = games.stream()
                    .map(game -> Contest.seats(game).get(0))
                    .flatMap(id -> people.stream().filter(player -> player.id().equals(id)))
                    .toList();
            IntPredicate forfeited = board -> node.admin()
                    .get("/games/" + games.get(board).get("id").asString())
                    .at("/forfeit")
                    .asBoolean();
            node.follower("tournament-saga").stop();

            leavers.get(0).post(cup.path("/withdraw")).expect(200);
            assertThat(forfeited.test(0)).isTrue();

            node.admin()
                    .post("/admin/players/" + leavers.get(1).id() + "/ban", "{'reason':'Cheats'}")
                    .expect(200);
            leavers.get(2).send("DELETE", "/me", "").expect(204);
            await().until(() -> forfeited.test(1) && forfeited.test(2));
        }
    }

    private static void assertGoesOnToItsEnd(Contest cup, Service node) {
        assertThat(cup.playOn().text("/status")).isEqualTo("finished");
        assertThat(cup.read("/standings").each("/entries", "/points")).containsExactly("3.0", "2.0", "1.0", "0.0");
        assertThat(gamesStarted(node)).isEqualTo(6);
        assertThat(node.admin().get("/admin/actions").each("/actions", "/target"))
                .contains(cup.id() + "/computer-random");
        assertThat(node.admin().get("/admin/status").at("/failures")).isEmpty();
        assertThat(node.admin().post("/admin/audit").at("/mismatches")).isEmpty();
    }

    private static String runbooksReplay() throws IOException {
        Matcher step =
                Pattern.compile("replay its saga.*?`(.*?)`").matcher(Files.readString(Path.of("../docs/operating.md")));
        assertThat(step.find()).isTrue();
        return step.group(1);
    }

    private static long gamesStarted(Service node) {
        return new Sql(node.database()).number("select count(*) from event where type = 'GameStarted'");
    }
}
