package dev.noughts.kernel.tournament.pairing;

import dev.noughts.kernel.tournament.pairing.Matching.Edge;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Gives each perfect matching of a graph in the order of cost, and works none out before it must (Murty's method). */
final class CheapestFirst {
    private final Matching matching;
    private final int points;
    private final List<Edge> edges;
    private final Queue<Part> parts = new PriorityQueue<>(Comparator.comparingLong(Part::cost));
    private boolean begun;
    private @Nullable Part given;

    /** Some of the edges, and their cheapest matching. */
    private record Part(List<Edge> edges, List<Edge> best) {
        long cost() {
            return best.stream().mapToLong(Edge::cost).sum();
        }
    }

    CheapestFirst(Matching matching, int points, List<Edge> edges) {
        this.matching = matching;
        this.points = points;
        this.edges = edges;
    }

    Optional<List<Edge>> next() {
        if (!begun) {
            begun = true;
            add(edges);
        } else if (given != null) {
            split(given);
        }
        given = parts.poll();
        return Optional.ofNullable(given).map(Part::best);
    }

    /** Divides its other matchings by the first edge of the best that they lack. */
    private void split(Part part) {
        List<Edge> agreeing = part.edges();
        for (Edge edge : part.best()) {
            add(agreeing.stream().filter(other -> !other.equals(edge)).toList());
            agreeing = agreeing.stream()
                    .filter(other -> other.equals(edge) || !touch(edge, other))
                    .toList();
        }
    }

    private void add(List<Edge> some) {
        matching.cheapestPerfect(points, some).ifPresent(best -> parts.add(new Part(some, best)));
    }

    private static boolean touch(Edge a, Edge b) {
        return a.one() == b.one() || a.one() == b.other() || a.other() == b.one() || a.other() == b.other();
    }
}
