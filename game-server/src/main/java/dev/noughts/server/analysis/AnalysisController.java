package dev.noughts.server.analysis;

import static dev.noughts.kernel.refusal.RefusalCode.GAME_NOT_OVER;
import static dev.noughts.kernel.refusal.RefusalCode.GAME_OVER;
import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.search.GameReview;
import dev.noughts.kernel.search.MoveReview;
import dev.noughts.kernel.search.Verdict;
import dev.noughts.kernel.text.Words;
import dev.noughts.query.Queries;
import dev.noughts.query.games.FindGame;
import dev.noughts.server.request.Body;
import dev.noughts.server.request.Values;
import dev.noughts.server.web.Api;
import dev.noughts.server.web.QueryRoute;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** Analysis of a finished game, or of any position. */
@RestController
@RequestMapping(Api.ROOT)
final class AnalysisController {
    private final Analyst analyst;
    private final Queries queries;

    AnalysisController(Analyst analyst, Queries queries) {
        this.analyst = analyst;
        this.queries = queries;
    }

    record PositionJson(Mark turn, boolean exact, String value, List<Integer> best) {}

    record ReviewJson(boolean exact, List<MoveJson> moves) {}

    record MoveJson(
            int number, Mark mark, int square, String value, String bestValue, List<Integer> best, boolean blunder) {
        static MoveJson of(MoveReview move) {
            return new MoveJson(
                    move.number(),
                    move.mark(),
                    move.square(),
                    Words.of(move.value()),
                    Words.of(move.bestValue()),
                    move.best(),
                    move.blunder());
        }
    }

    @GetMapping("/games/{id}/analysis")
    ReviewJson game(@PathVariable String id) {
        GameState game = queries.ask(new FindGame(Values.gameId(id)));
        if (!game.isOver()) {
            throw GAME_NOT_OVER.because("A game is analysed once it is over. Ask again then.");
        }
        GameReview review = analyst.game(game.board());
        return new ReviewJson(
                review.exact(), review.moves().stream().map(MoveJson::of).toList());
    }

    @QueryRoute
    @PostMapping("/analysis")
    PositionJson position(Body body) {
        body.allow("size", "first", "moves");
        Board board = Board.empty(
                new Rules(body.size("size")), body.word("first", Mark.class).orElse(Mark.X));
        for (int square : body.numbers("moves")) {
            board = play(board, square);
        }
        if (board.isOver()) {
            throw GAME_OVER.because(
                    "Move " + board.moves().size() + " ends the game, so nothing is left to analyse. Leave it out.");
        }
        Verdict verdict = analyst.position(board);
        return new PositionJson(verdict.turn(), verdict.exact(), Words.of(verdict.value()), verdict.best());
    }

    private static Board play(Board board, int square) {
        if (board.isOver() || !board.isFree(square)) {
            String problem = board.isOver()
                    ? "comes after the end of the game"
                    : board.size().contains(square) ? "is already taken" : "is off the board";
            throw INVALID_REQUEST.because(
                    "Move " + (board.moves().size() + 1) + " of moves, square " + square + ", " + problem + ".");
        }
        return board.claim(square);
    }
}
