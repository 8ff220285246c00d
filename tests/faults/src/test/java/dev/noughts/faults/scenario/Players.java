package dev.noughts.faults.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.faults.cluster.Cluster;
import dev.noughts.faults.cluster.Node;
import dev.noughts.faults.cluster.Patience;
import dev.noughts.faults.evidence.GameView;
import dev.noughts.faults.evidence.History;
import dev.noughts.faults.play.Client;
import dev.noughts.faults.play.Person;
import dev.noughts.faults.wire.Call;
import dev.noughts.faults.wire.Http;
import dev.noughts.faults.wire.Reply;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** Ada and Bob, for scenarios that need one particular game. Ada is X and opens. */
final class Players {
    static final String LARGEST = "20x20x20";

    final Person ada;
    final Person bob;
    private final History history = History.empty();
    private final Client client;

    Players(Cluster cluster) {
        client = new Client(cluster, history, 1);
        ada = client.register("Ada");
        bob = client.register("Bob");
    }

    Players(Cluster cluster, Person ada, Person bob) {
        client = new Client(cluster, history, 1);
        this.ada = ada;
        this.bob = bob;
    }

    /** Sends the next few seconds' requests to this node first. */
    Players on(Node node) {
        client.startingOn(node);
        return this;
    }

    /** Retries until it is answered. A refusal or a 500 on the way fails the test. */
    JsonNode ask(Call call) {
        JsonNode answer = client.ask(call);
        assertThat(history.surprises()).isEmpty();
        return answer;
    }

    String againstTheComputer() {
        return ask(command(ada, "/games", Map.of())).get("id").asString();
    }

    String againstEachOther(int moveSeconds, int... squares) {
        Map<String, Object> settings = Map.of("opponent", Map.of("type", "link"), "moveSeconds", moveSeconds);
        String game = ask(command(ada, "/games", settings)).get("id").asString();
        ask(command(bob, "/games/" + game + "/join", Map.of()));
        for (int turn = 0; turn < squares.length; turn++) {
            ask(move(turn % 2 == 0 ? ada : bob, game, squares[turn]));
        }
        return game;
    }

    /** Ada against a guest on the largest board, left unfinished after 380 moves. */
    String longGame() {
        Map<String, Object> settings = Map.of("opponent", Map.of("type", "guest", "name", "Gus"), "size", LARGEST);
        String game = ask(command(ada, "/games", settings)).get("id").asString();
        // Row by row each side takes every other column, so the first line is a column's last square.
        IntStream.rangeClosed(1, 380).forEach(square -> ask(move(ada, game, square)));
        return game;
    }

    JsonNode game(String id) {
        return ask(Call.get("/games/" + id));
    }

    List<Integer> moves(String id) {
        return GameView.of(game(id)).moves();
    }

    static Call move(Person player, String game, int square) {
        return command(player, "/games/" + game + "/moves", Map.of("square", square));
    }

    static Call command(Person player, String path, Map<String, ?> body) {
        return Call.post(path, body)
                .as(player.token())
                .with("Idempotency-Key", UUID.randomUUID().toString());
    }

    /** One attempt, on one node. */
    static Reply sendTo(Node node, Call call) {
        return Http.send(node.front().port(), call, Patience.LIMIT);
    }
}
