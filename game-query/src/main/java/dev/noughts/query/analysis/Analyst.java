package dev.noughts.query.analysis;

import static dev.noughts.kernel.refusal.RefusalCode.GAME_NOT_OVER;
import static dev.noughts.kernel.refusal.RefusalCode.GAME_OVER;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.MoveList;
import dev.noughts.kernel.search.Analysis;
import dev.noughts.kernel.search.GameReview;
import dev.noughts.kernel.search.Verdict;
import dev.noughts.query.bus.Queries;
import java.time.Duration;
import org.axonframework.queryhandling.QueryHandler;
import org.springframework.stereotype.Component;

/** Runs the engine for those who ask. Hints never queue behind whole games. */
@Component
final class Analyst implements Queries.Handlers {
    private static final int AT_ONCE =
            Math.max(1, Math.min(2, Runtime.getRuntime().availableProcessors() / 2));
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private final Lane<Verdict> positions = new Lane<>(AT_ONCE, PATIENCE, Duration.ofMillis(450), Analysis::ofPosition);
    private final Lane<GameReview> games = new Lane<>(AT_ONCE, PATIENCE, Duration.ofSeconds(6), Analysis::ofGame);

    @QueryHandler
    Verdict handle(AnalysePosition query) {
        Board board = MoveList.play("moves", query.rules(), query.first(), query.moves());
        if (board.isOver()) {
            throw GAME_OVER.because(
                    "Move " + board.moves().size() + " ends the game, so nothing is left to analyse. Leave it out.");
        }
        return positions.analyse(board, () -> false);
    }

    @QueryHandler
    GameReview handle(AnalyseGame query) {
        if (!query.game().isOver()) {
            throw GAME_NOT_OVER.because("A game is analysed once it is over. Ask again then.");
        }
        return games.analyse(query.game().board(), query.askerLeft());
    }

    @QueryHandler
    GameReview handle(AnalyseMoves query) {
        return games.analyse(MoveList.play("moves", query.rules(), query.first(), query.moves()), query.askerLeft());
    }
}
