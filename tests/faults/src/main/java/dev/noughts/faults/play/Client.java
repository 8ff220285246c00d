package dev.noughts.faults.play;

import dev.noughts.faults.cluster.Cluster;
import dev.noughts.faults.cluster.Node;
import dev.noughts.faults.cluster.Patience;
import dev.noughts.faults.evidence.Command;
import dev.noughts.faults.evidence.GameView;
import dev.noughts.faults.evidence.History;
import dev.noughts.faults.evidence.Request;
import dev.noughts.faults.wire.Call;
import dev.noughts.faults.wire.Http;
import dev.noughts.faults.wire.Reply;
import dev.noughts.faults.wire.Way;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.function.IntFunction;
import tools.jackson.databind.JsonNode;

/** Sends a request until it gets a definite answer, changing nodes when one fails, and now and then for no reason. */
public final class Client {
    static final Duration TIMEOUT = Duration.ofSeconds(4);
    private static final Duration LOYALTY = Duration.ofSeconds(3);

    private final Cluster cluster;
    private final History history;
    private final Random random;
    private volatile int node;
    private volatile boolean pinned;
    private volatile long settledAt = System.nanoTime() - LOYALTY.toNanos();

    /** A definite answer, the way of each attempt, and where and when the last was sent. */
    record Answer(Reply reply, List<Way> ways, Node node, long sent) {}

    /** A refusal of a request that was only asked. */
    static final class Refused extends IllegalStateException {
        private final String code;

        Refused(Call call, Reply reply) {
            super(call + " was refused: " + reply.body());
            this.code = reply.code();
        }

        String code() {
            return code;
        }
    }

    public Client(Cluster cluster, History history, long seed) {
        this.cluster = cluster;
        this.history = history;
        this.random = new Random(seed);
        this.node = random.nextInt(cluster.nodes().size());
    }

    public Person register(String name) {
        return register(name, Map.of());
    }

    Person registerBot(String name) {
        return register(name, Map.of("bot", true));
    }

    private Person register(String name, Map<String, Object> more) {
        String token = UUID.randomUUID().toString();
        Map<String, Object> body = new HashMap<>(more);
        body.putAll(Map.of("name", name, "token", token));
        return new Person(ask(Call.post("/players", body)).required("id").asString(), name, token);
    }

    /** Sends the next request to this node first. */
    public Client startingOn(Node first) {
        node = cluster.nodes().indexOf(first);
        settledAt = System.nanoTime();
        return this;
    }

    /** Never turns to another node. */
    public Client onlyOn(Node only) {
        pinned = true;
        return startingOn(only);
    }

    /** For a request that nothing gives cause to refuse. */
    public JsonNode ask(Call call) {
        Reply reply = persist(call, attempt -> Way.HTTP).reply();
        if (!reply.succeeded()) {
            throw new Refused(call, reply);
        }
        return reply.body();
    }

    public Optional<GameView> send(Command command, Call call) {
        return send(command, call, attempt -> Way.HTTP);
    }

    /** A third of its retries cross over to the other way. */
    Optional<GameView> send(Command command, Call call, Way way) {
        return send(command, call, attempt -> attempt > 1 && random.nextInt(3) == 0 ? way.other() : way);
    }

    /** Sends a command with its key, and records the outcome. Empty unless it succeeded. */
    private Optional<GameView> send(Command command, Call call, IntFunction<Way> wayOfAttempt) {
        Answer answer = persist(call.with("Idempotency-Key", command.key()), wayOfAttempt);
        Reply reply = answer.reply();
        GameView game = reply.succeeded() ? GameView.of(reply.body()) : null;
        if (game != null && command.kind() == Command.Kind.MOVE) {
            answer.node().acknowledgedMove(answer.sent());
        }
        boolean mayYetHappen = answer.ways().size() > 1 && reply.code().equals("already-waiting");
        Request.Outcome failure = mayYetHappen ? Request.Outcome.UNKNOWN : Request.Outcome.REFUSED;
        history.requests()
                .add(new Request(
                        command,
                        game == null ? failure : Request.Outcome.SUCCEEDED,
                        answer.ways(),
                        // A refused handshake has no body.
                        game == null && reply.code().isEmpty() ? "status " + reply.status() : reply.code(),
                        game));
        return Optional.ofNullable(game);
    }

    private Answer persist(Call call, IntFunction<Way> wayOfAttempt) {
        List<Way> ways = new ArrayList<>();
        long giveUp = System.nanoTime() + Patience.LIMIT.toNanos();
        for (int attempts = 1; System.nanoTime() - giveUp < 0; attempts++) {
            Node chosen = choose();
            long sent = System.nanoTime();
            Reply reply = wayInto(chosen, wayOfAttempt.apply(attempts)) == Way.SOCKET
                    ? chosen.sockets().send(call, TIMEOUT)
                    : Http.send(chosen.front().port(), call, TIMEOUT);
            ways.add(reply.way());
            if (reply.isDefinite()) {
                return new Answer(reply, ways, chosen, sent);
            }
            if (!reply.isOutage()) {
                history.surprises().add(call + " was answered with " + reply);
            }
            failed(attempts);
        }
        throw new IllegalStateException(call + " never got an answer");
    }

    Way wayInto(Node chosen, Way wanted) {
        return cluster.wayInto(chosen, wanted);
    }

    Node choose() {
        if (random.nextInt(5) == 0 && System.nanoTime() - settledAt > LOYALTY.toNanos()) {
            changeNode();
        }
        return cluster.nodes().get(node);
    }

    void failed(int timesInARow) {
        settledAt = System.nanoTime();
        changeNode();
        Patience.pause(Duration.ofMillis(random.nextInt(Math.min(1000, 1 + 100 * (timesInARow - 1)))));
    }

    private synchronized void changeNode() {
        if (!pinned) {
            node = (node + 1) % cluster.nodes().size();
        }
    }
}
