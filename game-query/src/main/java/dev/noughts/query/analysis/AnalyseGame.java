package dev.noughts.query.analysis;

import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.search.GameReview;
import dev.noughts.query.bus.Query;
import java.util.function.BooleanSupplier;

/**
 * What each move of a finished game was worth.
 *
 * @param askerLeft whether the answer is no longer awaited
 */
public record AnalyseGame(GameState game, BooleanSupplier askerLeft) implements Query<GameReview> {}
