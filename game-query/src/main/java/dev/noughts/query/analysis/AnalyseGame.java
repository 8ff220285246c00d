package dev.noughts.query.analysis;

import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.search.GameReview;
import dev.noughts.query.bus.Query;

/** What each move of a finished game was worth. */
public record AnalyseGame(GameState game) implements Query<GameReview> {}
