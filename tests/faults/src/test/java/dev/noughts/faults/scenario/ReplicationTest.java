package dev.noughts.faults.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.faults.check.Checker;
import dev.noughts.faults.cluster.Cluster;
import dev.noughts.faults.cluster.DeadPrimary;
import dev.noughts.faults.cluster.Node;
import dev.noughts.faults.cluster.Patience;
import dev.noughts.faults.cluster.Replicated;
import dev.noughts.faults.evidence.Event;
import dev.noughts.faults.evidence.Evidence;
import dev.noughts.faults.evidence.GameView;
import dev.noughts.faults.evidence.History;
import dev.noughts.faults.evidence.Request;
import dev.noughts.faults.play.Crowd;
import dev.noughts.faults.play.Person;
import dev.noughts.faults.run.Inquiry;
import dev.noughts.faults.wire.Call;
import dev.noughts.faults.wire.Reply;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Two nodes, and standbys that lack some of what the primary has. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ReplicationTest {
    private static final int TABLES = 8;
    private static final int MOVES = 300;
    private static final String WAITING_FOR_A_STANDBY = " from pg_stat_activity where wait_event = 'SyncRep'";

    private static Replicated database;
    private static Cluster cluster;
    private static List<Person> people;
    private static Players players;

    @BeforeAll
    static void start() throws IOException {
        database = new Replicated();
        cluster = Cluster.on(database, "replication");
        people = Crowd.register(cluster);
        players = new Players(cluster, people.get(0), people.get(1));
    }

    @AfterAll
    static void stop() {
        cluster.close();
    }

    @Order(0)
    @Test
    void aReplicaServesReadsOnlyWhileItHasEverything() throws SQLException {
        Node reader = cluster.nodes().get(1);
        String game = assertAWinShowsAtOnceOn(reader);
        assertTheReplicaServes(reader, "/leaderboard", "view_standing");
        assertTheReplicaServes(reader, "/games", "view_game");
        assertTheReplicaServes(reader, "/games/" + game + "/replay", "from event");
        for (int games = 0; games < 10; games++) {
            assertAWinShowsAtOnceOn(reader);
        }

        try (var unused = database.freezeReplay()) {
            assertAWinShowsAtOnceOn(reader);
            assertThat(statusOf(reader).required("failures").toString()).contains("replica", "lags");
        }
        assertTheReplicaServes(reader, "/leaderboard", "view_standing");

        cluster.takeStandbysAway();
        assertAWinShowsAtOnceOn(reader);
        Reply health = Players.sendTo(reader, new Call("/actuator/health", Map.of(), null));
        assertThat(health.status()).isEqualTo(200);
        assertThat(health.body().at("/components/replica/status").asString()).isEqualTo("UNUSED");
        cluster.bringDatabaseBack();
        assertTheReplicaServes(reader, "/leaderboard", "view_standing");
    }

    private static String assertAWinShowsAtOnceOn(Node reader) {
        String game = players.on(cluster.nodes().get(0)).againstEachOther(60, 1, 4, 2, 5, 3);
        Function<String, JsonNode> read =
                path -> Players.sendTo(reader, Call.get(path)).body();
        assertThat(read.apply("/games/" + game + "/replay").toString()).contains("GameWon");
        assertThat(read.apply("/games?status=won").at("/games/0/id").asString()).isEqualTo(game);
        assertThat(read.apply("/leaderboard").at("/entries/0/wins").asLong())
                .isEqualTo(database.number("select count(*) from event where type = 'GameWon'"));
        return game;
    }

    private static void assertTheReplicaServes(Node reader, String path, String sql) {
        Patience.until("a standby has answered " + path, () -> {
            assertThat(Players.sendTo(reader, Call.get(path)).status()).isEqualTo(200);
            return database
                            .onStandbys(
                                    "select query from pg_stat_activity where usename = 'noughts' and state_change > now() - interval '1 s'",
                                    row -> row.getString(1))
                            .stream()
                            .anyMatch(query -> query.contains(sql))
                    && !statusOf(reader).required("failures").toString().contains("replica");
        });
    }

    private static JsonNode statusOf(Node node) {
        return players.on(node).ask(Call.get("/admin/status").as(cluster.adminToken()));
    }

    // When the wait is ended, PostgreSQL keeps the commit and shows it to everyone. After a cancel it reports success.
    @Order(1)
    @ParameterizedTest
    @ValueSource(strings = {"pg_cancel_backend", "pg_terminate_backend"})
    void aMoveThatNoStandbyHasIsNotAcknowledged(String endWait) throws SQLException {
        String game = players.againstEachOther(600);
        Call move = Players.move(players.ada, game, 5);
        String stored = "select count(*) from event where type = 'SquareClaimed' and stream = '" + game + "'";
        Runnable endEveryWait = () -> database.number("select count(" + endWait + "(pid))" + WAITING_FOR_A_STANDBY);

        try (Replicated.Frozen standbys = database.freezeStandbys()) {
            assertUnavailable(cluster.nodes().subList(0, 1), move, endEveryWait);
            assertThat(database.number(stored)).isEqualTo(1);
            assertUnavailable(cluster.nodes(), move, endEveryWait);
            assertUnavailable(cluster.nodes(), move, () -> {});

            assertUnavailable(cluster.nodes(), Call.post("/me/token", Map.of()).as(players.bob.token()), endEveryWait);
            assertThat(database.number(
                            "select count(*) from player where token_hash = sha256('" + players.bob.token() + "')"))
                    .isOne();
        }

        for (Node node : cluster.nodes()) {
            Patience.until(
                    "the repeat is answered", () -> Players.sendTo(node, move).status() != 503);
            Reply repeat = Players.sendTo(node, move);
            assertThat(repeat.status()).isEqualTo(200);
            assertThat(GameView.of(repeat.body()).moves()).containsExactly(5);
        }
        assertThat(database.number(stored)).isEqualTo(1);
        players.ask(Players.command(players.bob, "/games/" + game + "/resign", Map.of()));
    }

    private static void assertUnavailable(List<Node> nodes, Call call, Runnable meanwhile) {
        List<CompletableFuture<Reply>> replies = nodes.stream()
                .map(node -> CompletableFuture.supplyAsync(
                        () -> Players.sendTo(node, call), work -> new Thread(work).start()))
                .toList();
        Patience.until("the nodes answer", () -> {
            meanwhile.run();
            return replies.stream().allMatch(CompletableFuture::isDone);
        });
        assertThat(replies).extracting(reply -> reply.join().status()).containsOnly(503);
    }

    @Order(2)
    @Test
    void whatSurvivesAnAsynchronousFailoverIsConsistent() throws IOException {
        database.makeAsynchronous();
        Node sleeper = cluster.nodes().get(1);
        String epoch = epochOn(sleeper);
        String computer = players.againstTheComputer();
        String lost;
        String timed;
        History seen;
        try (Crowd crowd = new Crowd(cluster, people, 1, TABLES)) {
            crowd.awaitMoves(MOVES);
            timed = players.againstEachOther(10, 1, 4, 2, 5);
            database.holdStandbysBack();

            players.ask(Players.move(players.ada, timed, 3));
            players.ask(Players.move(players.ada, computer, 1));
            lost = players.againstEachOther(60, 1, 4, 2, 5, 3);
            crowd.awaitMoves(crowd.moves() + MOVES);
            for (Node node : cluster.nodes()) {
                assertThat(read(node, timed).body().at("/result/reason").asString())
                        .isEqualTo("line");
                assertThat(read(node, lost).status()).isEqualTo(200);
            }

            sleeper.freeze();
            long oldHead = head();
            DeadPrimary dead = new DeadPrimary(cluster, database);
            dead.awaitPromotion();
            Patience.until("the log has grown past its old head", () -> head() > oldHead);
            sleeper.thaw();
            long thawed = System.nanoTime();
            Patience.until("the frozen node takes moves", () -> sleeper.hasAcknowledgedAMoveSentAfter(thawed));
            dead.restart();
            // Some of its spectators wait for the end of games that nobody plays any more.
            crowd.disperse();
            seen = crowd.history();
        }
        assertThat(seen.surprises()).noneMatch(surprise -> surprise.matches(".* was answered with \\D*5\\d\\d.*"));
        assertThat(epochOn(sleeper))
                .isNotEqualTo(epoch)
                .isEqualTo(epochOn(cluster.nodes().get(0)));

        players.on(sleeper).ask(Players.move(players.ada, computer, 5));
        Patience.until("the computer replies", () -> players.moves(computer).size() == 2);
        assertThat(players.moves(computer)).startsWith(5);

        Evidence evidence = playOn();
        database.awaitWhole();
        assertThat(players.game(timed).at("/result/reason").asString()).isEqualTo("timeout");
        assertEveryNodeServes(evidence, seen, lost);
        for (Node node : cluster.nodes()) {
            assertThat(node.log())
                    .filteredOn(line -> line.matches(".* WARN .*has lost events.*"))
                    .hasSize(1);
        }
        assertThat(players.ask(Call.post("/admin/audit", Map.of()).as(cluster.adminToken()))
                        .required("mismatches"))
                .isEmpty();
    }

    /** The first crowd was told things that are no longer true. A second one is owed every promise. */
    private static Evidence playOn() {
        int earlier = (int) head();
        try (Crowd crowd = new Crowd(cluster, people, 2, TABLES)) {
            crowd.awaitMoves(MOVES);
            Evidence evidence = new Inquiry(cluster, crowd).conclude();
            assertThat(Checker.checkAfter(earlier, evidence).stream().limit(20)).isEmpty();
            return evidence;
        }
    }

    // The checker has held the list against the log. A single game can also come from a node's memory.
    private static void assertEveryNodeServes(Evidence evidence, History seen, String lost) {
        Set<String> survivors = evidence.log().stream().map(Event::game).collect(Collectors.toSet());
        List<String> gone = seen.requests().stream()
                .map(Request::answer)
                .filter(Objects::nonNull)
                .map(GameView::id)
                .filter(id -> !survivors.contains(id))
                .distinct()
                .toList();
        System.out.println(gone.size() + " of the crowd's games were lost, and " + survivors.size() + " are left");
        assertThat(gone).isNotEmpty();
        for (Node node : cluster.nodes()) {
            assertThat(read(node, lost).status()).isEqualTo(404);
            assertThat(gone).allMatch(id -> read(node, id).status() == 404);
            for (GameView game : evidence.views().games()) {
                assertThat(GameView.of(read(node, game.id()).body())).isEqualTo(game);
            }
        }
    }

    private static Reply read(Node node, String game) {
        return Players.sendTo(node, Call.get("/games/" + game));
    }

    private static String epochOn(Node node) {
        return statusOf(node).required("epoch").asString();
    }

    private static long head() {
        return database.number("select max(position) from event");
    }
}
