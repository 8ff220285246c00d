package dev.noughts.faults.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.faults.cluster.Cluster;
import dev.noughts.faults.cluster.Node;
import dev.noughts.faults.cluster.Patience;
import dev.noughts.faults.cluster.Postgres;
import dev.noughts.faults.wire.Call;
import dev.noughts.faults.wire.Reply;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The only node, or its database, goes away at an awkward moment. Locks held by the test fix that moment. */
class OneNodeTest {
    private static final int CLOCK_SECONDS = 5;
    private static final String HOLD_APPENDS = "select lock_log()";
    private static final String HOLD_THE_SAGA = "select from follower where name = 'computer' for update";

    private static Cluster cluster;
    private static Postgres database;
    private static Node node;
    private static Players players;

    @BeforeAll
    static void start() throws IOException {
        cluster = Cluster.start("one-node", 1);
        database = cluster.database();
        node = cluster.nodes().get(0);
        players = new Players(cluster);
    }

    @AfterEach
    void theLogHoldsNoSecretAndNoError() {
        assertThat(String.join("\n", node.log()))
                .doesNotContain(players.ada.token(), players.bob.token(), cluster.adminToken(), database.password())
                .doesNotContain(" ERROR ", "\tat ");
    }

    @AfterAll
    static void stop() {
        cluster.close();
    }

    @Test
    void playAndRefusalsPrintNothing() {
        int before = node.log().size();
        String game = players.againstEachOther(60, 1, 4, 2, 5, 3);
        assertThat(Players.sendTo(node, Players.move(players.bob, game, 6)).code())
                .isEqualTo("game-over");
        assertThat(Players.sendTo(node, Call.get("/me").as(cluster.adminToken() + "x"))
                        .status())
                .isEqualTo(401);
        assertThat(node.log()).hasSize(before);
    }

    @Test
    void aCleanStopFinishesTheCommandsUnderWay() throws Exception {
        String game = players.againstEachOther(600);
        CompletableFuture<Reply> reply;
        try (Connection appends = database.begin(HOLD_APPENDS)) {
            reply = CompletableFuture.supplyAsync(() -> Players.sendTo(node, Players.move(players.ada, game, 5)));
            awaitAWaitingAppend();
            node.askToStop();
            Patience.until("the node takes no new requests", () -> node.readiness() == 0);
            assertThat(reply).isNotDone();
        }
        assertThat(reply.join().status()).isEqualTo(200);
        node.awaitExit();
        startAgain();
        assertThat(players.moves(game)).containsExactly(5);
    }

    @Test
    void commandsGet503WhileTheDatabaseIsAwayAndWorkOnceItIsBack() {
        String game = players.againstTheComputer();
        Call move = Players.move(players.ada, game, 1);
        cluster.takeDatabaseAway();
        for (String which : List.of("first", "second", "third")) {
            Stopwatch time = new Stopwatch();
            Reply reply = Players.sendTo(node, move);
            time.print("for the " + which + " 503 while the database is away");
            assertThat(reply.status()).isEqualTo(503);
            assertThat(reply.code()).isEqualTo("unavailable");
            assertThat(reply.retryAfter()).matches("\\d+");
        }
        assertThat(node.readiness()).isEqualTo(503);

        cluster.bringDatabaseBack();
        Stopwatch time = new Stopwatch();
        node.awaitReady();
        time.print("from the database's return until readiness");
        players.ask(move);
        Patience.until("the computer replies", () -> players.moves(game).size() == 2);
        int wins = wins();
        players.againstEachOther(60, 1, 4, 2, 5, 3);
        time.print("from the database's return until the computer has replied and a whole game is played");
        Stopwatch lag = new Stopwatch();
        Patience.until("the win is counted", () -> wins() == wins + 1);
        lag.print("from that game's result until its tally");
    }

    @Test
    void nobodyLosesOnTimeWhileTheDatabaseIsAway() throws Exception {
        missTheDeadlineBetween(cluster::takeDatabaseAway, cluster::bringDatabaseBack);
    }

    @Test
    void nobodyLosesOnTimeWhileTheNodeIsFrozen() throws Exception {
        missTheDeadlineBetween(node::freeze, node::thaw);
    }

    @Test
    void nobodyLosesOnTimeWhenTheNodeFreezesInTheMiddleOfASweep() throws Exception {
        missTheDeadlineBetween(this::freezeInTheMiddleOfASweep, node::thaw);
    }

    @Test
    void nobodyLosesOnTimeBecauseOfARestart() throws Exception {
        missTheDeadlineBetween(node::kill, node::start);
    }

    @Test
    void aKillBeforeTheSagaHasSeenAMoveGivesOneReply() throws Exception {
        String game = players.againstTheComputer();
        try (Connection saga = database.begin(HOLD_THE_SAGA)) {
            players.ask(Players.move(players.ada, game, 1));
            node.kill();
        }
        assertThat(eventsOf(game)).isEqualTo(2);
        startAgain();
        assertOneReply(game);
    }

    @Test
    void aKillAfterTheSagaHasSeenAMoveGivesOneReply() throws Exception {
        String game = players.againstTheComputer();
        Connection saga = database.begin(HOLD_THE_SAGA);
        players.ask(Players.move(players.ada, game, 1));
        try (Connection appends = database.begin(HOLD_APPENDS)) {
            saga.close();
            Patience.until(
                    "the saga has moved on",
                    () -> database.number("select count(*) from computer_saga where owed") == 1);
            node.kill();
            // The dead node's append would still go through, unless it gives up on the lock first.
            Patience.until("its append has given up", () -> waitingAppends() == 0);
        }
        assertThat(eventsOf(game)).isEqualTo(2);
        startAgain();
        assertOneReply(game);
    }

    private interface Step {
        void run() throws Exception;
    }

    private void missTheDeadlineBetween(Step leave, Step comeBack) throws Exception {
        // The sweeper acts on how long the service has been up, which must be long enough to allow a timeout.
        Patience.until(
                "no outage is recent",
                () -> database.number("select extract(epoch from alive_at - since)::int from uptime") > CLOCK_SECONDS);
        String resumed = players.againstEachOther(CLOCK_SECONDS, 1, 2);
        String abandoned = players.againstEachOther(CLOCK_SECONDS, 1, 2);
        Instant deadline = Instant.parse(players.game(abandoned).get("deadline").asString());
        leave.run();
        Patience.until("both deadlines have passed", () -> Instant.now().isAfter(deadline));
        Instant back = Instant.now();
        comeBack.run();
        node.awaitReady();

        players.ask(Players.move(players.ada, resumed, 5));
        players.ask(Players.command(players.bob, "/games/" + resumed + "/resign", Map.of()));
        Patience.until("the other game ends", () -> players.game(abandoned).hasNonNull("result"));
        JsonNode ended = players.game(abandoned);
        assertThat(ended.at("/result/reason").asString()).isEqualTo("timeout");
        assertThat(Instant.parse(ended.get("updatedAt").asString())).isAfter(back.plusSeconds(CLOCK_SECONDS));
    }

    // After the sweeper's heartbeat, and before it looks at games whose first deadline has been moved on.
    private void freezeInTheMiddleOfASweep() throws SQLException {
        long head = database.number("select max(position) from event");
        Patience.until(
                "the clocks know the games",
                () -> database.number("select position from follower where name = 'clocks'") >= head);
        try (Connection games =
                database.begin("lock open_game; update open_game set look_at = now() - interval '1 minute'")) {
            Patience.until(
                    "the sweeper waits",
                    () -> database.number(
                                    "select count(*) from pg_stat_activity where wait_event_type = 'Lock' and query like 'select game, look_at%'")
                            > 0);
            node.freeze();
            games.commit();
        }
    }

    private void assertOneReply(String game) {
        Patience.until("the computer replies", () -> players.moves(game).size() > 1);
        Patience.until("nothing is owed", () -> database.number("select count(*) from computer_saga where owed") == 0);
        assertThat(players.moves(game)).containsExactly(1, 5);
        assertThat(eventsOf(game)).isEqualTo(3);
    }

    private void startAgain() throws IOException {
        node.start();
        node.awaitReady();
    }

    private int wins() {
        return players.ask(Call.get("/players/" + players.ada.id())).get("wins").asInt();
    }

    private long eventsOf(String game) {
        return database.number("select count(*) from event where stream = '" + game + "'");
    }

    private void awaitAWaitingAppend() {
        Patience.until("an append waits for the lock", () -> waitingAppends() > 0);
    }

    private long waitingAppends() {
        return database.number("select count(*) from pg_locks where locktype = 'advisory' and not granted");
    }
}
