package dev.noughts.query.analysis;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.search.Verdict;
import dev.noughts.query.bus.Query;
import java.util.List;

/** The best moves after these ones. */
public record AnalysePosition(Rules rules, Mark first, List<Integer> moves) implements Query<Verdict> {}
