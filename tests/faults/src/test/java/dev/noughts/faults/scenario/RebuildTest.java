package dev.noughts.faults.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.faults.cluster.Cluster;
import dev.noughts.faults.cluster.Node;
import dev.noughts.faults.cluster.Patience;
import dev.noughts.faults.cluster.Postgres;
import dev.noughts.faults.wire.Call;
import java.sql.Connection;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class RebuildTest {
    private static final int COPIES = 3000;

    // More events than one step of a rebuild takes, without the time it would take to play them.
    private static final String COPY_THE_GAME = """
            select lock_log();
            insert into event
            select (select max(position) from event) + row_number() over (order by copy, version),
                   at, md5(copy::text)::uuid, version, revision, type, data
            from event, generate_series(1, %d) as copy
            """.formatted(COPIES);

    @Test
    void aRebuildResumesAfterAKillWhileTheOldViewsServe() throws Exception {
        try (Cluster cluster = Cluster.start("rebuild", 1)) {
            Postgres database = cluster.database();
            Node node = cluster.nodes().get(0);
            Players players = new Players(cluster);
            Supplier<Integer> wins = () -> players.ask(Call.get("/players/" + players.ada.id()))
                    .get("wins")
                    .asInt();
            Supplier<JsonNode> rebuild =
                    () -> players.ask(Call.get("/admin/status").as(cluster.adminToken()))
                            .get("rebuild");
            players.againstEachOther(60, 1, 4, 2, 5, 3);
            try (Connection copying = database.begin(COPY_THE_GAME)) {
                copying.commit();
            }
            Patience.until("the copies are counted", () -> wins.get() == COPIES + 1);
            assertThat(database.rows(
                            "update view_standing set wins = 7 where board = 'all' returning wins",
                            row -> row.getInt(1)))
                    .hasSize(2);
            long head = database.number("select max(position) from event");

            long halfBuilt;
            // A long read keeps the rebuild from its last step, the swap.
            try (Connection reader = database.begin("lock view_game in access share mode")) {
                players.ask(Call.post("/admin/rebuild", Map.of()).as(cluster.adminToken()));
                Patience.until(
                        "the rebuild has begun", () -> rebuild.get().get("done").asLong() > 0);
                long done = rebuild.get().get("done").asLong();
                halfBuilt = database.number("select 'next_view_game'::regclass::oid");
                node.kill();
                node.start();
                node.awaitReady();

                assertThat(rebuild.get().get("state").asString()).isEqualTo("running");
                // It may have read the whole log by now, and be waiting for the swap.
                assertThat(rebuild.get().get("done").asLong()).isBetween(done, head);
                assertThat(wins.get()).isEqualTo(7);
            }

            Patience.until(
                    "the rebuild is over",
                    () -> rebuild.get().get("state").asString().equals("idle"));
            assertThat(database.number("select 'view_game'::regclass::oid")).isEqualTo(halfBuilt);
            assertThat(wins.get()).isEqualTo(COPIES + 1);
            assertThat(database.number("select max(position) from event")).isEqualTo(head);
        }
    }
}
