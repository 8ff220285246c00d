package dev.noughts.faults.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.faults.check.Checker;
import dev.noughts.faults.cluster.Cluster;
import dev.noughts.faults.cluster.Node;
import dev.noughts.faults.cluster.Patience;
import dev.noughts.faults.evidence.Command;
import dev.noughts.faults.evidence.GameView;
import dev.noughts.faults.play.Client;
import dev.noughts.faults.play.Crowd;
import dev.noughts.faults.play.Person;
import dev.noughts.faults.run.Inquiry;
import dev.noughts.faults.wire.Call;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Two nodes with a few players on them. The one that runs the projection, the saga and the clocks goes away. */
class TakeoverTest {
    private static final List<String> ALL_FOLLOWERS =
            List.of("actions", "bans", "boards", "clocks", "computer", "tournament-saga", "tournaments", "views");

    private static Cluster cluster;
    private static Crowd crowd;
    private Node owner;
    private Node heir;

    @BeforeAll
    static void start() throws IOException {
        cluster = Cluster.start("takeover", 2);
        crowd = new Crowd(cluster, 1, 4);
    }

    @BeforeEach
    void giveOneNodeEveryFollower() {
        cluster.awaitReady();
        crowd.awaitMoves(crowd.moves() + 100);
        int first = cluster.followersOn(cluster.nodes().get(0)).contains("views") ? 0 : 1;
        owner = cluster.nodes().get(first);
        heir = cluster.nodes().get(1 - first);
        if (!cluster.followersOn(owner).equals(ALL_FOLLOWERS)) {
            heir.freeze();
            awaitEveryFollowerOn(owner);
            heir.thaw();
        }
    }

    @AfterAll
    static void checkAndStop() {
        try {
            assertThat(Checker.check(new Inquiry(cluster, crowd).conclude())).isEmpty();
        } finally {
            crowd.close();
            cluster.close();
        }
    }

    @Test
    void theOtherNodeTakesOverAfterAKill() throws IOException {
        takeOverAfter("kill -9", owner::kill);
        owner.start();
    }

    @Test
    void theOtherNodeTakesOverFromAFrozenOne() {
        takeOverAfter("SIGSTOP", owner::freeze);
        owner.thaw();
    }

    @Test
    void theOtherNodeTakesOverAfterACleanStop() throws IOException {
        takeOverAfter("SIGTERM", owner::askToStop);
        owner.awaitExit();
        owner.start();
    }

    private void takeOverAfter(String name, Runnable fault) {
        String game = joinedOnTheOwnerOnly();
        Stopwatch time = new Stopwatch();
        fault.run();
        awaitEveryFollowerOn(heir);
        time.print("from " + name + " until the other node holds every claim");

        long head = cluster.database().number("select max(position) from event");
        Patience.until(
                "every follower moves on",
                () -> cluster.database().number("select min(position) from follower") > head);
        time.print("from " + name + " until every follower has passed the log's head");

        Patience.until(
                "the game runs out of time",
                () -> Players.sendTo(heir, Call.get("/games/" + game))
                        .body()
                        .at("/result/reason")
                        .asString("")
                        .equals("expired"));
    }

    // The heir last saw this game waiting for a player, with no clock running.
    private String joinedOnTheOwnerOnly() {
        List<Person> people = List.copyOf(crowd.people());
        Client client = crowd.client(1);
        Map<String, Object> settings = Map.of("opponent", Map.of("type", "link"), "moveSeconds", 2);
        GameView game = client.startingOn(heir)
                .send(
                        new Command(
                                UUID.randomUUID().toString(),
                                Command.Kind.START,
                                people.get(0).id(),
                                "",
                                0,
                                0),
                        Call.post("/games", settings).as(people.get(0).token()))
                .orElseThrow();
        return client.startingOn(owner)
                .send(
                        new Command(
                                UUID.randomUUID().toString(),
                                Command.Kind.JOIN,
                                people.get(1).id(),
                                game.id(),
                                1,
                                0),
                        Call.post("/games/" + game.id() + "/join", Map.of())
                                .as(people.get(1).token()))
                .orElseThrow()
                .id();
    }

    private static void awaitEveryFollowerOn(Node node) {
        Patience.until(
                "one node holds every claim", () -> cluster.followersOn(node).equals(ALL_FOLLOWERS));
    }
}
