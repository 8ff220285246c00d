package dev.noughts.query.analysis;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.search.GameReview;
import dev.noughts.query.bus.Query;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * What each of these moves was worth, in a game that need not be stored or finished.
 *
 * @param askerLeft whether the answer is no longer awaited
 */
public record AnalyseMoves(Rules rules, Mark first, List<Integer> moves, BooleanSupplier askerLeft)
        implements Query<GameReview> {}
