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
 * <p>Each of these outweighs all that follow it: nobody's first and second moves more than two apart, a low score for
 * the bye, a small sum of the squared gaps between opponents' scores, and the side that each is due. The limit comes
 * first because opening often wins, and then those on equal scores are all due the same side.
 */
public final class Swiss {
    /**
     * How far down the order an edge reaches, which keeps the graph sparse and loses no pairing. Two players can swap
     * partners with anyone who stands between them, at no cost in gaps, unless that repeats a meeting. Each has had
     * fewer meetings than there are rounds, so some best pairing has no two further apart than this.
     */
    private static final int REACH = 2 * Terms.MOST_ROUNDS;

    /** Someone at the limit of first moves cannot swap so, and is also offered up to this many from the whole field. */
    private static final int FAR_OPPONENTS = 100;

    /** An aim outweighs the next on this many boards together. More would make the costs too large to match. */
    private static final int BOARDS_WEIGHED = 32;

    private final List<Contender> ranked;
    private final long gapWeight;
    private final long byeWeight;
    private final long limitWeight;

    private Swiss(List<Contender> ranked) {
        this.ranked = ranked;
        long boards = Math.min(ranked.size() / 2, BOARDS_WEIGHED);
        long widest = gap(0, ranked.size() - 1);
        this.gapWeight = boards * Contender.WORST_CLASH + 1;
        this.byeWeight = gapWeight * (boards * widest * widest + 1);
        this.limitWeight = byeWeight * (widest + 1);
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
        if (points >= 2 * rounds) {
            return matching.cheapestPerfect(points, edges).map(swiss::plan);
        }
        return new Foresight(matching, swiss.seats(state, points))
                .cheapest(edges, rounds - state.rounds().size() - 1)
                .map(swiss::plan);
    }

    /** Where each point stands in the draw, among those who have not left. */
    private List<Integer> seats(TournamentState state, int points) {
        List<PlayerId> draw = state.draw().stream().filter(state.field()::isIn).toList();
        return IntStream.range(0, points)
                .mapToObj(point ->
                        point < ranked.size() ? draw.indexOf(ranked.get(point).player()) : point)
                .toList();
    }

    private List<Edge> meetings() {
        List<Edge> edges = new ArrayList<>();
        for (int one = 0; one < ranked.size(); one++) {
            for (int other = one + 1; other < ranked.size(); other++) {
                if (isOffered(one, other) && !ranked.get(one).hasMet(ranked.get(other))) {
                    edges.add(new Edge(one, other, cost(one, other)));
                }
            }
        }
        return edges;
    }

    private boolean isOffered(int one, int other) {
        int stride = 1 + ranked.size() / FAR_OPPONENTS;
        return other - one <= REACH
                || ((other - one) % stride == 0
                        && (ranked.get(one).isAtLimit() || ranked.get(other).isAtLimit()));
    }

    private long cost(int one, int other) {
        return (ranked.get(one).sharesLimitWith(ranked.get(other)) ? limitWeight : 0)
                + gapWeight * gap(one, other) * gap(one, other)
                + ranked.get(one).clashWith(ranked.get(other));
    }

    private List<Edge> byes() {
        return IntStream.range(0, ranked.size())
                .filter(place -> !ranked.get(place).hadBye())
                .mapToObj(place -> new Edge(place, ranked.size(), byeWeight * gap(place, ranked.size() - 1)))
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
