package dev.noughts.server.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.server.support.Client;
import dev.noughts.server.support.Contest;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Sql;
import dev.noughts.testdb.TestDatabase;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class TournamentDataTest {
    @Test
    void aTournamentMovesWithTheStoreUnlessItsLogIsBrokenAndItsViewCanBeAuditedAndMended() {
        try (Service source = Service.start(TestDatabase.create());
                Service target = Service.start(TestDatabase.create())) {
            List<Client> people = List.of(source.player(), source.player());
            Contest cup = Contest.started(people.get(0), "'games':2", people);
            cup.playOn();
            String game = cup.read("/pairings").text("/pairings/0/game");
            source.admin()
                    .post("/admin/games/" + game + "/void", "{'reason':'Agreed'}")
                    .expect(200);
            String export = source.admin().get("/admin/export").body();

            Map.of(
                            export.replaceFirst(
                                            "\"player\":\"" + people.get(1).id(),
                                            "\"player\":\"" + people.get(0).id()),
                                    "entered already",
                            export.replaceFirst("\"pairings\":\\[.*?]", "\"pairings\":[null]"), "pairings",
                            export.replace("\"games\":2", "\"games\":3"), "games must be 1 or 2",
                            export.replaceFirst("\"result\":\".\"", "\"result\":\"tie\""),
                                    "is not as its own log has it",
                            upTo("TournamentFinished", export), "Its log stops before",
                            upTo("GameScheduled", export), "Its log stops before")
                    .forEach((file, problem) -> assertThat(target.admin()
                                    .post("/admin/import", file.getBytes(UTF_8))
                                    .refused(400, "invalid-request"))
                            .contains(problem));
            target.admin().post("/admin/import", export.getBytes(UTF_8)).expect(200);
            assertReadsAlike(cup, target);

            Sql sql = new Sql(target.database());
            sql.run("delete from view_tournament_void; update view_tournament_step set entrants = 9");
            assertThat(target.admin().post("/admin/audit").each("/mismatches", "/where"))
                    .containsOnly("view_tournament_void", "view_tournament_step");
            target.rebuild();
            assertReadsAlike(cup, target);

            target.follower("tournaments").stop();
            sql.run("update event set data = (data::jsonb || '{\"round\":2}')::json where type = 'RoundStarted'");
            assertThat(target.admin().post("/admin/audit").at("/mismatches/0").toString())
                    .contains("tournament " + cup.id(), "not the next round");
        }
    }

    private static void assertReadsAlike(Contest cup, Service copy) {
        for (String path : List.of(
                "/tournaments", cup.path(""), cup.path("/standings"), cup.path("/pairings"), cup.path("/events"))) {
            assertThat(copy.anyone().get(path).expect(200).body())
                    .isEqualTo(cup.organiser().get(path).body());
        }
        assertThat(copy.admin().post("/admin/audit").at("/mismatches")).isEmpty();
    }

    /** The export as if its log had ended just before the first event of this type. */
    private static String upTo(String type, String export) {
        List<String> kept =
                export.lines().takeWhile(line -> !line.contains(type)).toList();
        long events = kept.stream()
                .filter(line -> line.startsWith("{\"type\":\"event\""))
                .count();
        String last = export.lines().reduce((line, next) -> next).orElseThrow();
        return String.join("\n", kept) + "\n" + last.replaceFirst("\"events\":\\d+", "\"events\":" + events) + "\n";
    }
}
