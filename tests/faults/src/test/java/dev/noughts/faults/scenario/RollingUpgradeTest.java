package dev.noughts.faults.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.faults.check.Checker;
import dev.noughts.faults.cluster.Cluster;
import dev.noughts.faults.cluster.Node;
import dev.noughts.faults.cluster.Patience;
import dev.noughts.faults.evidence.Command;
import dev.noughts.faults.evidence.Command.Kind;
import dev.noughts.faults.evidence.Evidence;
import dev.noughts.faults.evidence.GameView;
import dev.noughts.faults.evidence.Request;
import dev.noughts.faults.play.Crowd;
import dev.noughts.faults.play.Person;
import dev.noughts.faults.run.Inquiry;
import dev.noughts.faults.wire.Call;
import dev.noughts.faults.wire.Reply;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Predicate;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A node of the last release and one of today's build share a database, while a crowd plays. */
class RollingUpgradeTest {
    // Only the new node can run the others.
    private static final List<String> RELEASED_FOLLOWERS = List.of("clocks", "computer", "views");

    // Enough for the driver to prepare its statements on the server, which it does at their fifth use.
    private static final int MOVES = 200;

    @AutoClose
    private Cluster cluster;

    @AutoClose
    private Crowd crowd;

    private Inquiry inquiry;
    private Person ada;
    private Person bob;

    @Test
    void theReleaseAndTodaysBuildServeSideBySide() throws IOException {
        cluster = Cluster.released("rolling-upgrade");
        List<Person> people = Crowd.register(cluster);
        ada = people.get(0);
        bob = people.get(1);
        crowd = new Crowd(cluster, people, 1, 4);
        inquiry = new Inquiry(cluster, crowd);
        Node released = cluster.nodes().get(0);
        crowd.awaitMoves(MOVES);

        Node latest = cluster.add();
        latest.start();
        latest.awaitReady();
        crowd.awaitMoves(crowd.moves() + MOVES);
        playWithEveryFollowerOn(released, latest);
        // A follower tries a failed statement again, so only the log would tell.
        assertThat(released.log()).noneMatch(line -> line.contains(" WARN ") || line.contains(" ERROR "));
        awaitBandsThatAgree(latest);
        rebuildOn(released, latest);
        awaitBandsThatAgree(latest);

        released.kill();
        awaitEveryFollowerOn(latest);
        released.start();
        released.awaitReady();
        playWithEveryFollowerOn(latest, released);
        rebuildOn(latest, released);

        Evidence evidence = inquiry.conclude();
        assertThat(Checker.check(evidence)).isEmpty();
        assertThat(evidence.views().boards()).containsKeys("season:1:people", "season:1:people:rating:3x3x3");
        leaveThrough(released, latest);
        for (Node node : cluster.nodes()) {
            assertThat(admin(node, "audit").required("mismatches")).isEmpty();
        }

        // The checker found a cause for each event during the first start. With nobody playing, there must be none.
        long head = inquiry.head();
        latest.kill();
        latest.start();
        latest.awaitReady();
        assertThat(inquiry.head()).isEqualTo(head);
        playATournamentTooEarly(released, latest);
    }

    @Test
    void theReleaseLeavesARebuildWithBacklogsAloneUnlessItIsAskedForOne() throws IOException, SQLException {
        cluster = Cluster.released("abandoned-rebuild");
        Node released = cluster.nodes().get(0);
        Node latest = cluster.add();
        latest.start();
        latest.awaitReady();
        latest.kill();
        try (Connection begun = cluster.database().begin("insert into rebuild (loaded) values (5000)")) {
            begun.commit();
        }

        // A step would fail, as there are no tables to fill.
        String looks = "select seq_scan from pg_stat_user_tables where relname = 'rebuild'";
        long before = cluster.database().number(looks);
        Patience.until("it has looked for work", () -> cluster.database().number(looks) > before + 5);
        assertThat(cluster.database().number("select count(*) from rebuild where position is null"))
                .isOne();
        assertThat(released.log()).noneMatch(line -> line.contains(" WARN ") || line.contains(" ERROR "));

        admin(released, "rebuild");
        Patience.until("it has rebuilt the views", () -> rebuildsFinishedBy(released) == 1);
    }

    /** The release cannot read its events. It must say so, skip none, and leave its followers to the other node. */
    private void playATournamentTooEarly(Node released, Node latest) {
        awaitEveryFollowerOn(released);
        Map<String, ?> terms = Map.of("name", "Too early", "computers", List.of("random", "classic"));
        String path = "/tournaments/"
                + ask(latest, Players.command(ada, "/tournaments", terms))
                        .required("id")
                        .asString();
        ask(latest, Players.command(ada, path + "/start", Map.of()));
        Patience.until(
                "the release names the event",
                () -> released.log().stream().anyMatch(line -> line.contains("TournamentCreated")));
        Patience.until(
                "the tournament is finished",
                () -> ask(latest, Call.get(path)).required("status").asString().equals("finished"));
        assertThat(admin(latest, "audit").required("mismatches")).isEmpty();
    }

    /** They must follow what the release writes, though it knows nothing of them. */
    private void awaitBandsThatAgree(Node latest) {
        Patience.until("the bands are counted", () -> cluster.database().number("select score_bands_hold()::int") == 1);
        crowd.awaitMoves(crowd.moves() + MOVES);
        assertThat(admin(latest, "audit").required("mismatches")).isEmpty();
    }

    /** The release knows nothing of seasons, yet whoever it deletes must leave their boards. */
    private void leaveThrough(Node released, Node latest) {
        List<String> boards = List.of("season=current", "season=current&by=rating&size=3x3x3");
        Predicate<String> listsBob = board -> ask(latest, Call.get("/leaderboard?limit=200&" + board))
                .required("entries")
                .valueStream()
                .anyMatch(entry -> entry.at("/player/id").asString().equals(bob.id()));
        assertThat(boards).allMatch(listsBob);
        ask(released, Call.delete("/me").as(bob.token()));
        Patience.until("Bob has left the season's boards", () -> boards.stream().noneMatch(listsBob));
        Patience.until("his games have ended", () -> cluster.database().number("select count(*) from departure") == 0);
    }

    private void playWithEveryFollowerOn(Node owner, Node other) {
        awaitEveryFollowerOn(owner);
        // The owner learns of this clock, and of the moves against its computer, only from what the other wrote.
        GameView timed =
                betweenPeople(List.of(other), Map.of("opponent", Map.of("type", "link"), "moveSeconds", 5), 1, 2);
        GameView computer = move(other, start(other, Map.of()), 5);
        Patience.until(
                "the computer replies",
                () -> GameView.of(read(other, computer)).moves().size() == 2);

        GameView shared =
                betweenPeople(List.of(owner, other), Map.of("opponent", Map.of("type", "link")), 1, 4, 2, 5, 3);
        assertThat(shared.winner()).isEqualTo("X");
        Node latest = cluster.nodes().get(1);
        Patience.until("the game is rated", () -> read(latest, shared).hasNonNull("ratingChanges"));
        JsonNode rated = read(latest, shared);
        assertThat(withLaterFields(read(cluster.nodes().get(0), shared), rated.get("ratingChanges")))
                .isEqualTo(rated);

        Patience.until("the clock runs out", () -> read(other, timed).hasNonNull("result"));
        assertThat(read(owner, timed).at("/result/reason").asString()).isEqualTo("timeout");
        assertThat(cluster.followersOn(owner)).containsAll(RELEASED_FOLLOWERS);
    }

    /** The release lacks these, and on a game that uses nothing new they must have these values. */
    private static JsonNode withLaterFields(JsonNode game, JsonNode ratingChanges) {
        ObjectNode whole = game.asObject();
        whole.putIfAbsent("rule", whole.stringNode("free"));
        whole.putIfAbsent("clock", whole.nullNode());
        whole.putIfAbsent("opening", whole.arrayNode());
        whole.putIfAbsent("arranged", whole.booleanNode(false));
        whole.putIfAbsent("tag", whole.nullNode());
        whole.putIfAbsent("tournament", whole.nullNode());
        whole.putIfAbsent("round", whole.nullNode());
        whole.putIfAbsent("forfeit", whole.booleanNode(false));
        whole.putIfAbsent("voided", whole.booleanNode(false));
        whole.putIfAbsent("ratingChanges", ratingChanges);
        whole.get("players").forEach(player -> player.asObject().putIfAbsent("bot", whole.booleanNode(false)));
        return whole;
    }

    private void rebuildOn(Node asked, Node other) {
        long before = rebuildsFinishedBy(asked);
        // Either node may take the last step, though it is nearly always the one that was asked.
        Patience.until("the node that was asked has finished a rebuild", () -> {
            inquiry.keepCheckpoint();
            admin(asked, "rebuild");
            start(other, Map.of());
            inquiry.awaitNoRebuild();
            return rebuildsFinishedBy(asked) > before;
        });
        long swapped = System.nanoTime();
        Patience.until(
                "both nodes serve on the new tables",
                () -> cluster.nodes().stream().allMatch(node -> node.hasAcknowledgedAMoveSentAfter(swapped)));
    }

    private static long rebuildsFinishedBy(Node node) {
        return node.log().stream()
                .filter(line -> line.contains("Rebuilt the views"))
                .count();
    }

    private void awaitEveryFollowerOn(Node node) {
        Patience.until(
                "one node holds every claim", () -> cluster.followersOn(node).containsAll(RELEASED_FOLLOWERS));
    }

    /** The nodes take turns at the commands. */
    private GameView betweenPeople(List<Node> nodes, Map<String, ?> settings, int... squares) {
        GameView game = start(nodes.get(0), settings);
        Command join = new Command(key(), Kind.JOIN, bob.id(), game.id(), game.version(), 0);
        game = send(nodes.get(1 % nodes.size()), bob, join, "/games/" + game.id() + "/join", Map.of());
        for (int turn = 0; turn < squares.length; turn++) {
            game = move(nodes.get(turn % nodes.size()), game, squares[turn]);
        }
        return game;
    }

    private GameView start(Node node, Map<String, ?> settings) {
        return send(node, ada, new Command(key(), Kind.START, ada.id(), "", 0, 0), "/games", settings);
    }

    private GameView move(Node node, GameView game, int square) {
        Person player = game.turn().equals("X") ? ada : bob;
        Command move = new Command(key(), Kind.MOVE, player.id(), game.id(), game.version(), square);
        return send(node, player, move, "/games/" + game.id() + "/moves", Map.of("square", square));
    }

    /** Sends a command to one node and repeats its key on the other. The checker requires one event for the two. */
    private GameView send(Node first, Person player, Command command, String path, Map<String, ?> body) {
        Call call = Call.post(path, body).as(player.token()).with("Idempotency-Key", command.key());
        GameView game = GameView.of(ask(first, call));
        Node second = cluster.nodes().get(1 - cluster.nodes().indexOf(first));
        for (GameView answer : List.of(game, GameView.of(ask(second, call)))) {
            crowd.history().requests().add(new Request(command, Request.Outcome.SUCCEEDED, 1, "", answer));
        }
        return game;
    }

    private JsonNode admin(Node node, String task) {
        return ask(node, Call.post("/admin/" + task, Map.of()).as(cluster.adminToken()));
    }

    private static JsonNode read(Node node, GameView game) {
        return ask(node, Call.get("/games/" + game.id()));
    }

    // A Client would hide one node's failure by turning to the other.
    private static JsonNode ask(Node node, Call call) {
        Reply reply = Players.sendTo(node, call);
        assertThat(reply.succeeded()).as("%s got %s", call, reply).isTrue();
        return reply.body();
    }

    private static String key() {
        return UUID.randomUUID().toString();
    }
}
