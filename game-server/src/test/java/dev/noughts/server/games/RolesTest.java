package dev.noughts.server.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import dev.noughts.testdb.TestDatabase;
import org.junit.jupiter.api.Test;

class RolesTest {
    @Test
    void theTwoSidesRunApartAndEachSendsTheOthersRequestsAway() {
        TestDatabase database = TestDatabase.create();
        // In turn, since applications in one JVM share their logging. The fault test starts real nodes at one moment.
        try (Service commands = Service.start(database, "--noughts.roles=command", "--noughts.admin-token=");
                Service queries = Service.start(database, "--noughts.roles=query", "--noughts.admin-token=")) {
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
