package dev.noughts.faults.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.faults.check.Checker;
import dev.noughts.faults.cluster.Cluster;
import dev.noughts.faults.cluster.Node;
import dev.noughts.faults.cluster.Patience;
import dev.noughts.faults.evidence.Evidence;
import dev.noughts.faults.play.Crowd;
import dev.noughts.faults.run.FaultRun;
import dev.noughts.faults.run.Inquiry;
import dev.noughts.faults.wire.Call;
import dev.noughts.faults.wire.Reply;
import java.sql.Connection;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class OverloadTest {
    private static final int MOVES = 3000;

    @Test
    void tenTimesTheUsualClientsOnOneSmallNodeLoseNothing() throws Exception {
        try (Cluster cluster = Cluster.start("overload", 1);
                Crowd crowd = new Crowd(cluster, 1, 10 * FaultRun.USUAL_TABLES)) {
            Node node = cluster.nodes().get(0);
            crowd.awaitMoves(MOVES);

            // With the log locked, requests pile up until the node must shed some, however fast the machine is.
            try (Connection appends = cluster.database().begin("select lock_log()")) {
                Patience.until("a request is shed", () -> {
                    // Tables that wait for the computer hold no thread, so the crowd alone may fall just short.
                    var unused = CompletableFuture.runAsync(
                            () -> Players.sendTo(node, Call.post("/players", Map.of("name", "Latecomer"))),
                            task -> new Thread(task).start());
                    Reply reply = Players.sendTo(node, Call.get("/games?limit=1"));
                    return reply.status() == 503
                            && reply.body().get("detail").asString().contains("overloaded");
                });
            }
            crowd.awaitMoves(crowd.moves() + MOVES);
            crowd.leave();

            Stopwatch time = new Stopwatch();
            assertThat(Players.sendTo(node, Call.get("/leaderboard")).status()).isEqualTo(200);
            time.print("for the leaderboard once the crowd has left");
            Evidence evidence = new Inquiry(cluster, crowd).conclude();
            System.out.println(crowd.moves() + " moves, and "
                    + evidence.history().requests().stream()
                            .filter(request -> request.attempts() > 1)
                            .count() + " commands sent again");
            assertThat(Checker.check(evidence).stream().limit(20)).isEmpty();
        }
    }
}
