package dev.noughts.kernel.tournament.pairing;

import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.tournament.TournamentState;
import dev.noughts.kernel.tournament.event.Pairing;
import dev.noughts.kernel.tournament.event.Terms;
import dev.noughts.kernel.tournament.pairing.Matching.Edge;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Pairs the next round of a Swiss, as the cheapest perfect matching of a graph. Its points are the players in the order
 * of their scores, and then the bye if their number is odd. Its edges are the meetings and byes that would be new.
 *
 * <p>Each of these outweighs all that follow it: a low score for the bye, a small sum of the squared gaps between
 * opponents' scores, and even first moves.
 */
public final class Swiss {
    /**
     * How far down the order an edge reaches, which keeps the graph sparse and loses nothing. Two players can swap
     * partners with anyone who stands between them, at no cost in gaps, unless that repeats a meeting. Each has had
     * fewer meetings than there are rounds, so some best pairing has no two further apart than this.
     */
    private static final int REACH = 2 * Terms.MOST_ROUNDS;

    private final List<Contender> ranked;
    private final int boards;
    private final long gapWeight;

    private Swiss(List<Contender> ranked) {
        this.ranked = ranked;
        this.boards = ranked.size() / 2;
        this.gapWeight = (long) boards * Contender.WORST_CLASH + 1;
    }

    /** Empty if fewer than two players are left, or if any pairing would repeat a meeting or a bye. */
    public static Optional<RoundPlan> pair(TournamentState state, Matching matching) {
        List<Contender> ranked = Contender.ranked(state);
        if (ranked.size() < 2) {
            return Optional.empty();
        }
        Swiss swiss = new Swiss(ranked);
        int points = ranked.size() + ranked.size() % 2;
        List<Edge> edges = swiss.meetings();
        if (points > ranked.size()) {
            edges.addAll(swiss.byes());
        }
        int rounds = requireNonNull(state.plannedRounds());
        // While each can still meet half of the others, there is a pairing (Dirac's theorem).
        int roundsAtRisk = points < 2 * rounds ? rounds - state.rounds().size() - 1 : 0;
        return new LookAhead(matching, points).cheapest(edges, roundsAtRisk).map(swiss::plan);
    }

    private List<Edge> meetings() {
        List<Edge> edges = new ArrayList<>();
        for (int one = 0; one < ranked.size(); one++) {
            for (int other = one + 1; other < ranked.size() && other <= one + REACH; other++) {
                if (!ranked.get(one).hasMet(ranked.get(other))) {
                    long clash = ranked.get(one).clashWith(ranked.get(other));
                    edges.add(new Edge(one, other, gapWeight * gap(one, other) * gap(one, other) + clash));
                }
            }
        }
        return edges;
    }

    private List<Edge> byes() {
        List<Integer> eligible = IntStream.range(0, ranked.size())
                .filter(place -> !ranked.get(place).hadBye())
                .boxed()
                .toList();
        long widest = gap(0, ranked.size() - 1);
        long weight = gapWeight * (boards * widest * widest + 1);
        return eligible.stream()
                .map(place -> new Edge(place, ranked.size(), weight * gap(place, eligible.get(eligible.size() - 1))))
                .toList();
    }

    private long gap(int higher, int lower) {
        return (long) ranked.get(higher).halfPoints() - ranked.get(lower).halfPoints();
    }

    /** The edges keep their order, so the top board comes first. */
    private RoundPlan plan(List<Edge> chosen) {
        List<Pairing> pairings = new ArrayList<>();
        PlayerId bye = null;
        for (Edge edge : chosen) {
            if (edge.other() == ranked.size()) {
                bye = ranked.get(edge.one()).player();
            } else {
                pairings.add(ranked.get(edge.one()).against(ranked.get(edge.other())));
            }
        }
        return new RoundPlan(List.copyOf(pairings), bye);
    }
}
