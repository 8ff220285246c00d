package dev.noughts.kernel.tournament.pairing;

import dev.noughts.kernel.tournament.pairing.Matching.Edge;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * Steers a small field away from dead ends. After three rounds, six players can be left as two threes in which nobody
 * has met, and then a fourth round cannot be paired.
 *
 * <p>So a round is only chosen once a schedule for the later ones has been found. That search is bounded, but blind to
 * scores: unless someone leaves, it finds the same schedule again a round later, which is then there to fall back on.
 */
final class Foresight {
    private static final int CANDIDATES = 20;
    private static final int STEPS_PER_SEARCH = 100;

    private final Matching matching;
    private final List<Integer> seats;
    private int steps;

    /** A point's seat is a number for it that stays the same from round to round. */
    Foresight(Matching matching, List<Integer> seats) {
        this.matching = matching;
        this.seats = seats;
    }

    /** The cheapest matching that leaves room for the later rounds, or for as many as it can. */
    Optional<List<Edge>> cheapest(List<Edge> edges, int laterRounds) {
        int wanted = Math.min(1 + laterRounds, fewestAtAPoint(edges));
        CheapestFirst candidates = new CheapestFirst(matching, seats.size(), edges);
        Optional<List<Edge>> choice = Optional.empty();
        int most = 0;
        for (int tried = 0; most < wanted && tried < CANDIDATES; tried++) {
            Optional<List<Edge>> candidate = candidates.next();
            if (candidate.isEmpty()) {
                return choice;
            }
            int rounds =
                    1 + schedule(without(candidate.get(), edges), wanted - 1).size();
            if (rounds > most) {
                most = rounds;
                choice = candidate;
            }
        }
        List<List<Edge>> fallback = most < wanted ? schedule(edges, wanted) : List.of();
        return fallback.size() <= most
                ? choice
                : Optional.of(edges.stream()
                        .filter(edge -> fallback.get(0).contains(blind(edge)))
                        .toList());
    }

    private List<List<Edge>> schedule(List<Edge> edges, int wanted) {
        steps = 0;
        return search(
                edges.stream()
                        .map(this::blind)
                        .sorted(Comparator.comparingInt(Edge::one).thenComparingInt(Edge::other))
                        .toList(),
                wanted);
    }

    /** As many rounds as are wanted, or else the most that it came across. */
    private List<List<Edge>> search(List<Edge> edges, int wanted) {
        CheapestFirst rounds = new CheapestFirst(matching, seats.size(), edges);
        List<List<Edge>> longest = List.of();
        while (longest.size() < wanted && steps++ < STEPS_PER_SEARCH) {
            Optional<List<Edge>> round = rounds.next();
            if (round.isEmpty()) {
                break;
            }
            List<List<Edge>> later = search(without(round.get(), edges), wanted - 1);
            if (later.size() >= longest.size()) {
                longest = Stream.concat(round.stream(), later.stream()).toList();
            }
        }
        return longest;
    }

    /** The same edge between seats, at an arbitrary cost: patterns are what lead to dead ends. */
    private Edge blind(Edge edge) {
        int one = Math.min(seats.get(edge.one()), seats.get(edge.other()));
        int other = Math.max(seats.get(edge.one()), seats.get(edge.other()));
        return new Edge(one, other, new SplittableRandom((long) one * seats.size() + other).nextInt(1000));
    }

    /** Each round uses up an edge at every point. */
    private int fewestAtAPoint(List<Edge> edges) {
        int[] counts = new int[seats.size()];
        for (Edge edge : edges) {
            counts[edge.one()]++;
            counts[edge.other()]++;
        }
        return Arrays.stream(counts).min().orElseThrow();
    }

    private static List<Edge> without(List<Edge> round, List<Edge> edges) {
        return edges.stream().filter(edge -> !round.contains(edge)).toList();
    }
}
