package dev.noughts.server.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Together;
import dev.noughts.testdb.TestDatabase;
import java.util.List;
import org.junit.jupiter.api.Test;

class RolesTest {
    @Test
    void theTwoSidesRunApartAndEachSendsTheOthersRequestsAway() {
        TestDatabase database = TestDatabase.create();
        List<Service> nodes = Together.run(
                2,
                i -> Service.start(
                        database,
                        i == 0 ? "--noughts.roles=command" : "--noughts.roles=query",
                        "--noughts.admin-token="));
        try (Service commands = nodes.get(0);
                Service queries = nodes.get(1)) {
            Client writer = commands.player("Ada");
            Client reader = writer.on(queries);

            String game = writer.play(writer.start(""), 1, 8, 7, 9).id();

            assertThat(reader.game(game).text("/status")).isEqualTo("won");
            assertThat(reader.get("/leaderboard").each("/entries", "/player/name"))
                    .containsExactly("Ada");
            reader.post("/analysis").expect(200);
            reader.post("/games").refused(421, "wrong-node");
            writer.get("/games/" + game).refused(421, "wrong-node");
            writer.post("/analysis").refused(421, "wrong-node");
            writer.get("//actuator/health/readiness").expect(200);
            // With an outside database and no admin token, the operator's routes do not exist.
            queries.admin().get("/admin/status").refused(404, "not-found");
            queries.admin().get("//actuator/prometheus").refused(404, "not-found");
        }
    }
}
