package dev.noughts.server.analysis;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.search.Analysis;
import dev.noughts.kernel.search.GameReview;
import dev.noughts.kernel.search.Verdict;
import java.time.Duration;
import org.springframework.stereotype.Component;

/** Runs the engine for those who ask. Hints never queue behind whole games. */
@Component
final class Analyst {
    private static final int AT_ONCE =
            Math.max(1, Math.min(2, Runtime.getRuntime().availableProcessors() / 2));
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private final Lane<Verdict> positions = new Lane<>(AT_ONCE, PATIENCE, Duration.ofMillis(450), Analysis::ofPosition);
    private final Lane<GameReview> games = new Lane<>(AT_ONCE, PATIENCE, Duration.ofSeconds(6), Analysis::ofGame);

    Verdict position(Board board) {
        return positions.analyse(board);
    }

    GameReview game(Board board) {
        return games.analyse(board);
    }
}
