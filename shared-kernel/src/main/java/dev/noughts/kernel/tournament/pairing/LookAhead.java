package dev.noughts.kernel.tournament.pairing;

import dev.noughts.kernel.tournament.pairing.Matching.Edge;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Steers a small field away from dead ends. After three rounds, six players can be left as two threes in which nobody
 * has met, and then a fourth round cannot be paired.
 */
record LookAhead(Matching matching, int points) {
    private static final int DEPTH = 2;

    /** The cheapest matching, unless it leaves too little for the later rounds and one of its runners-up does not. */
    Optional<List<Edge>> cheapest(List<Edge> edges, int laterRounds) {
        for (int depth = Math.min(DEPTH, laterRounds); depth > 0; depth--) {
            Optional<List<Edge>> lasting = lasting(edges, depth);
            if (lasting.isPresent()) {
                return lasting;
            }
        }
        return lasting(edges, 0);
    }

    private Optional<List<Edge>> lasting(List<Edge> edges, int laterRounds) {
        return matching.cheapestPerfect(points, edges)
                .flatMap(best -> leavesRoom(best, edges, laterRounds)
                        ? Optional.of(best)
                        : runnersUp(best, edges)
                                .filter(other -> leavesRoom(other, edges, laterRounds))
                                .findFirst());
    }

    private boolean leavesRoom(List<Edge> round, List<Edge> edges, int laterRounds) {
        return laterRounds == 0 || lasting(without(round, edges), laterRounds - 1).isPresent();
    }

    /** For each edge of the best, the cheapest matching that does without it. */
    private Stream<List<Edge>> runnersUp(List<Edge> best, List<Edge> edges) {
        return best.stream()
                .flatMap(edge -> matching.cheapestPerfect(points, without(List.of(edge), edges)).stream())
                .distinct()
                .sorted(Comparator.comparingLong(
                        round -> round.stream().mapToLong(Edge::cost).sum()));
    }

    private static List<Edge> without(List<Edge> used, List<Edge> edges) {
        return edges.stream().filter(edge -> !used.contains(edge)).toList();
    }
}
