package dev.noughts.command.tournament;

import dev.noughts.command.bus.Aggregates;
import dev.noughts.kernel.tournament.pairing.Matching;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.jgrapht.alg.matching.SparseEdmondsMaximumCardinalityMatching;
import org.jgrapht.alg.matching.blossom.v5.BlossomVOptions;
import org.jgrapht.alg.matching.blossom.v5.BlossomVOptions.DualUpdateStrategy;
import org.jgrapht.alg.matching.blossom.v5.BlossomVOptions.InitializationType;
import org.jgrapht.alg.matching.blossom.v5.KolmogorovWeightedPerfectMatching;
import org.jgrapht.graph.AsWeightedGraph;
import org.jgrapht.graph.Pseudograph;
import org.springframework.stereotype.Component;

/** Matches with JGraphT's Blossom V. */
@Component
public final class GraphMatching implements Matching, Aggregates.Resource {
    // Many costs are equal, and then a greedy start takes up to 100 times as long. The default strategy moves in ever
    // smaller steps, and never ends once they are too small to count. For that reason too, costs are whole numbers.
    private static final BlossomVOptions OPTIONS = new BlossomVOptions(
            InitializationType.FRACTIONAL, DualUpdateStrategy.MULTIPLE_TREE_FIXED_DELTA, false, false);

    @Override
    public Optional<List<Edge>> cheapestPerfect(int points, List<Edge> edges) {
        Graph<Integer, Edge> graph = new Pseudograph<>(null, null, false);
        IntStream.range(0, points).forEach(graph::addVertex);
        edges.forEach(edge -> graph.addEdge(edge.one(), edge.other(), edge));
        // Blossom V assumes that there is a perfect matching.
        if (!new SparseEdmondsMaximumCardinalityMatching<>(graph).getMatching().isPerfect()) {
            return Optional.empty();
        }
        Graph<Integer, Edge> weighted = new AsWeightedGraph<>(graph, edge -> (double) edge.cost(), false, false);
        Set<Edge> chosen = new KolmogorovWeightedPerfectMatching<>(weighted, OPTIONS)
                .getMatching()
                .getEdges();
        return Optional.of(edges.stream().filter(chosen::contains).toList());
    }
}
