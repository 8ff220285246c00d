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
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import tools.jackson.databind.JsonNode;

/** Sends a request until it gets a definite answer, changing nodes when one fails, and now and then for no reason. */
public final class Client {
    static final Duration TIMEOUT = Duration.ofSeconds(4);
    private static final Duration LOYALTY = Duration.ofSeconds(3);

    private final Cluster cluster;
    private final History history;
    private final Random random;
    private volatile int node;
    private volatile long settledAt = System.nanoTime() - LOYALTY.toNanos();

    /** A definite answer, how many attempts it took, and where and when the last was sent. */
    record Answer(Reply reply, int attempts, Node node, long sent) {}

    public Client(Cluster cluster, History history, long seed) {
        this.cluster = cluster;
        this.history = history;
        this.random = new Random(seed);
        this.node = random.nextInt(cluster.nodes().size());
    }

    public Person register(String name) {
        String token = UUID.randomUUID().toString();
        return new Person(
                ask(Call.post("/players", Map.of("name", name, "token", token)))
                        .required("id")
                        .asString(),
                name,
                token);
    }

    /** Sends the next request to this node first. */
    public Client startingOn(Node first) {
        node = cluster.nodes().indexOf(first);
        settledAt = System.nanoTime();
        return this;
    }

    /** For a request that nothing gives cause to refuse. */
    public JsonNode ask(Call call) {
        Reply reply = persist(call).reply();
        if (!reply.succeeded()) {
            throw new IllegalStateException(call + " was refused: " + reply.body());
        }
        return reply.body();
    }

    /** Sends a command with its key, and records the outcome. Empty unless it succeeded. */
    public Optional<GameView> send(Command command, Call call) {
        Answer answer = persist(call.with("Idempotency-Key", command.key()));
        Reply reply = answer.reply();
        GameView game = reply.succeeded() ? GameView.of(reply.body()) : null;
        if (game != null && command.kind() == Command.Kind.MOVE) {
            answer.node().acknowledgedMove(answer.sent());
        }
        boolean mayYetHappen = answer.attempts() > 1 && reply.code().equals("already-waiting");
        Request.Outcome failure = mayYetHappen ? Request.Outcome.UNKNOWN : Request.Outcome.REFUSED;
        history.requests()
                .add(new Request(
                        command,
                        game == null ? failure : Request.Outcome.SUCCEEDED,
                        answer.attempts(),
                        reply.code(),
                        game));
        return Optional.ofNullable(game);
    }

    private Answer persist(Call call) {
        long giveUp = System.nanoTime() + Patience.LIMIT.toNanos();
        for (int attempts = 1; System.nanoTime() - giveUp < 0; attempts++) {
            Node chosen = choose();
            long sent = System.nanoTime();
            Reply reply = Http.send(chosen.front().port(), call, TIMEOUT);
            if (reply.isDefinite()) {
                return new Answer(reply, attempts, chosen, sent);
            }
            if (reply.status() != 0 && (reply.status() != 503 || reply.retryAfter() == null)) {
                history.surprises().add(call + " was answered with " + reply);
            }
            failed(attempts);
        }
        throw new IllegalStateException(call + " never got an answer");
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
        node = (node + 1) % cluster.nodes().size();
    }
}
