package dev.noughts.faults.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.faults.cluster.Cluster;
import dev.noughts.faults.cluster.Node;
import dev.noughts.faults.cluster.Patience;
import dev.noughts.faults.cluster.Postgres;
import dev.noughts.faults.play.Crowd;
import dev.noughts.faults.play.Person;
import dev.noughts.faults.wire.Call;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A plain {@code pg_restore --clean}, whose every step the nodes can see, while a crowd plays. */
class RestoreTest {
    private static final int TABLES = 8;
    private static final int MOVES = 300;

    @Test
    void playGoesOnFromTheBackupWithNoRestart(@TempDir Path folder) throws IOException {
        try (Cluster cluster = Cluster.start("restore", 2)) {
            Postgres database = cluster.database();
            String dump = folder.resolve("backup").toString();
            List<Person> people = Crowd.register(cluster);
            Players players = new Players(cluster, people.get(0), people.get(1));
            String computer = players.againstTheComputer();
            Call status = Call.get("/admin/status").as(cluster.adminToken());
            String epoch = players.ask(status).required("epoch").asString();
            String lost;
            try (Crowd crowd = new Crowd(cluster, people, 1, TABLES)) {
                crowd.awaitMoves(MOVES);
                assertThat(database.run("pg_dump", "--format=custom", "--file=" + dump))
                        .isEmpty();
                players.ask(Players.move(players.ada, computer, 1));
                lost = players.againstEachOther(60, 1, 4, 2, 5, 3);
                crowd.awaitMoves(crowd.moves() + MOVES);

                assertThat(database.run("pg_restore", "--clean", dump)).isEmpty();

                crowd.disperse();
                assertThat(crowd.history().surprises()).noneMatch(surprise -> surprise.contains("unauthenticated"));
            }

            for (Node node : cluster.nodes()) {
                Patience.until(
                        "the node is healthy",
                        () -> Players.sendTo(node, new Call("/actuator/health", Map.of(), null))
                                        .status()
                                == 200);
                assertThat(players.on(node).ask(status).required("epoch").asString())
                        .isNotEqualTo(epoch);
                assertThat(Players.sendTo(node, Call.get("/games/" + lost)).status())
                        .isEqualTo(404);
            }
            players.ask(Players.move(players.ada, computer, 5));
            Patience.until("the computer replies", () -> players.moves(computer).size() == 2);
            assertThat(players.moves(computer)).startsWith(5);
            Patience.until("the bands are counted", () -> database.number("select score_bands_hold()::int") == 1);
            assertThat(players.ask(Call.post("/admin/audit", Map.of()).as(cluster.adminToken()))
                            .required("mismatches"))
                    .isEmpty();
        }
    }
}
