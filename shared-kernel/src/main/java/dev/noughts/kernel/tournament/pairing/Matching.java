package dev.noughts.kernel.tournament.pairing;

import java.util.List;
import java.util.Optional;

/** The graph algorithm behind a Swiss. It is passed in, since the kernel has no libraries. */
public interface Matching {
    /** Joins two of the points, which are numbered from 0. No cost is negative. */
    record Edge(int one, int other, long cost) {}

    /**
     * The cheapest of these edges that touch each point exactly once, if any do, in the order given. The same question
     * always gets the same answer. Each must cost less than three billion.
     */
    Optional<List<Edge>> cheapestPerfect(int points, List<Edge> edges);
}
