package dev.noughts.faults.run;

import dev.noughts.faults.check.Checker;
import dev.noughts.faults.cluster.Cluster;
import dev.noughts.faults.cluster.Node;
import dev.noughts.faults.cluster.Replicated;
import dev.noughts.faults.evidence.Bulletin;
import dev.noughts.faults.evidence.Command;
import dev.noughts.faults.evidence.Evidence;
import dev.noughts.faults.evidence.History;
import dev.noughts.faults.evidence.Request;
import dev.noughts.faults.play.Crowd;
import dev.noughts.faults.play.Operator;
import dev.noughts.faults.wire.Way;
import java.io.IOException;
import java.time.Duration;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Two nodes on a replicated database, a crowd with an operator and tournaments, and faults dealt from one shuffled deck after another. */
public record FaultRun(long seed, List<Fault> faults, Duration time, String failovers, Evidence evidence) {
    public static final int USUAL_TABLES = 32;
    private static final int LEAST_MOVES_BETWEEN_FAULTS = 50;

    /** Once the time limit has passed it deals no more faults, and gathers the evidence that there is. */
    public static FaultRun of(long seed, int faults, int moves, Duration limit) throws IOException {
        long started = System.nanoTime();
        Random random = new Random(seed);
        List<Fault> dealt = deal(faults, random);
        Replicated database = new Replicated();
        try (Cluster cluster = Cluster.on(database, "faults");
                Crowd crowd = new Crowd(cluster, random.nextLong(), USUAL_TABLES)) {
            Operator operator = crowd.addOperator(random.nextLong());
            crowd.addTournaments(random.nextLong());
            Inquiry inquiry = new Inquiry(cluster, crowd);
            Failovers failovers = new Failovers(cluster, database);
            int done = 0;
            for (; done < faults && System.nanoTime() - started < limit.toNanos(); done++) {
                Fault fault = dealt.get(done);
                // The fault after a rebuild comes at once, to catch it under way.
                if (done == 0 || dealt.get(done - 1) != Fault.REBUILD) {
                    int share = (int) ((long) moves * (done + 1) / (faults + 1));
                    crowd.awaitMoves(Math.max(share, crowd.moves() + LEAST_MOVES_BETWEEN_FAULTS));
                }
                if (fault.needsEveryNodeUp()) {
                    cluster.awaitReady();
                }
                Node node = victim(cluster, random);
                System.out.printf(
                        "%tT  fault %d of %d, after %d moves: %s, node %d%n",
                        LocalTime.now(ZoneOffset.UTC),
                        done + 1,
                        faults,
                        crowd.moves(),
                        fault,
                        cluster.nodes().indexOf(node) + 1);
                fault.inflict(cluster, node, inquiry, failovers);
            }
            crowd.awaitMoves(Math.max(done == faults ? moves : 0, crowd.moves() + LEAST_MOVES_BETWEEN_FAULTS));
            operator.awaitEveryKindOfAct();
            database.awaitWhole();
            Evidence evidence = inquiry.conclude();
            return new FaultRun(
                    seed,
                    dealt.subList(0, done),
                    Duration.ofNanos(System.nanoTime() - started),
                    failovers.summary(),
                    evidence);
        }
    }

    /** A full deck has each failover twice. A short one leaves out those second ones first. */
    private static List<Fault> deal(int count, Random random) {
        List<Fault> dealt = new ArrayList<>();
        while (dealt.size() < count) {
            List<Fault> deck = new ArrayList<>(List.of(Fault.values()));
            deck.addAll(List.of(Fault.KILL_PRIMARY, Fault.SWITCH_OVER));
            deck = deck.subList(0, Math.min(deck.size(), count - dealt.size()));
            Collections.shuffle(deck, random);
            dealt.addAll(deck);
        }
        return dealt;
    }

    /** Either node, unless one is still starting. */
    private static Node victim(Cluster cluster, Random random) {
        int chosen = random.nextInt(2);
        return cluster.nodes().get(cluster.nodes().get(chosen).isUp() ? chosen : 1 - chosen);
    }

    public String summary() {
        History history = evidence.history();
        return String.join(
                "\n",
                "Seed " + seed + ", " + time.toSeconds() + " s",
                "Faults: " + faults.size() + " " + count(faults, Fault::name),
                failovers,
                "Requests: "
                        + count(history.requests(), request -> request.outcome().name()),
                "Acknowledged moves: "
                        + acknowledgedMoves()
                                .map(request -> request.command().key())
                                .distinct()
                                .count(),
                "Attempts with no definite answer: "
                        + history.requests().stream()
                                .mapToInt(request -> request.attempts() - 1)
                                .sum(),
                "Successes by first and last attempt: "
                        + count(
                                history.requests().stream()
                                        .filter(request -> request.answer() != null)
                                        .toList(),
                                request ->
                                        (request.attempts() > 1 ? request.ways().get(0) + " then " : "")
                                                + request.answeredOver()),
                String.format(
                        Locale.ROOT,
                        "Over sockets: %.2f of games, %.2f of moves",
                        gamesOverSockets(),
                        movesOverSockets()),
                "Events: " + evidence.log().size() + " "
                        + count(
                                evidence.log(),
                                event -> (event.type() + " " + event.text("reason") + event.text("exit")).strip()),
                "Games for seasons: "
                        + count(Checker.seasonGames(evidence), game -> game.board() + (game.capped() ? " capped" : "")),
                "Tournaments: " + count(evidence.views().tournaments(), Bulletin::status),
                "Streams: "
                        + count(
                                history.streams(),
                                stream -> Set.copyOf(stream.connections())
                                        + (stream.wasResumed() ? " resumed" : " unbroken")),
                "Checkpoints: " + history.checkpoints().size(),
                "Lines in the nodes' logs: " + evidence.printed().size());
    }

    /** Of the games in which a person moved, the share in which sockets acknowledged most moves. */
    public double gamesOverSockets() {
        return acknowledgedMoves()
                .collect(Collectors.groupingBy(
                        move -> move.command().game(), Collectors.averagingInt(FaultRun::oneIfOverASocket)))
                .values()
                .stream()
                .collect(Collectors.averagingInt(share -> share > 0.5 ? 1 : 0));
    }

    public double movesOverSockets() {
        return acknowledgedMoves().collect(Collectors.averagingInt(FaultRun::oneIfOverASocket));
    }

    private Stream<Request> acknowledgedMoves() {
        return evidence.history().requests().stream()
                .filter(request -> request.answer() != null && request.command().kind() == Command.Kind.MOVE);
    }

    private static int oneIfOverASocket(Request request) {
        return request.answeredOver() == Way.SOCKET ? 1 : 0;
    }

    private static <T> Map<String, Long> count(Collection<T> things, Function<T, String> kind) {
        return things.stream().collect(Collectors.groupingBy(kind, TreeMap::new, Collectors.counting()));
    }
}
