package dev.noughts.faults.run;

import dev.noughts.faults.cluster.Cluster;
import dev.noughts.faults.cluster.DeadPrimary;
import dev.noughts.faults.cluster.Node;
import dev.noughts.faults.cluster.Patience;
import dev.noughts.faults.cluster.Replicated;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Changes the primary under a crowd, and times how soon each node takes moves again. */
final class Failovers {
    private final Cluster cluster;
    private final Replicated database;
    private final Map<String, List<Double>> seconds = new TreeMap<>();

    Failovers(Cluster cluster, Replicated database) {
        this.cluster = cluster;
        this.database = database;
    }

    void killPrimary() throws IOException {
        DeadPrimary dead = new DeadPrimary(cluster, database);
        long died = System.nanoTime();
        dead.awaitPromotion();
        note("from a death until the promotion", died);
        awaitAMoveOnEachNode("a death");
        dead.restart();
    }

    void switchOver() throws IOException {
        database.switchOver();
        awaitAMoveOnEachNode("a switchover");
    }

    private void awaitAMoveOnEachNode(String cause) {
        long promoted = System.nanoTime();
        List<Node> waiting = new ArrayList<>(cluster.nodes());
        Patience.until("each node has acknowledged a move since the promotion", () -> {
            for (Node node : List.copyOf(waiting)) {
                if (node.hasAcknowledgedAMoveSentAfter(promoted)) {
                    note("from the promotion after " + cause + " until a node's first move", promoted);
                    waiting.remove(node);
                }
            }
            return waiting.isEmpty();
        });
    }

    private void note(String what, long since) {
        double time = (System.nanoTime() - since) / 1e9;
        System.out.printf("%6.2f s  %s%n", time, what);
        seconds.computeIfAbsent(what, absent -> new ArrayList<>()).add(time);
    }

    String summary() {
        return seconds.entrySet().stream()
                .map(entry -> {
                    List<Double> times = entry.getValue().stream().sorted().toList();
                    return String.format(
                            Locale.ROOT,
                            "Seconds %s: median %.1f, longest %.1f, of %d",
                            entry.getKey(),
                            times.get(times.size() / 2),
                            times.get(times.size() - 1),
                            times.size());
                })
                .collect(Collectors.joining("\n"));
    }
}
