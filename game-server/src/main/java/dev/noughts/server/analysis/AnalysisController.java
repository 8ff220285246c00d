package dev.noughts.server.analysis;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.search.GameReview;
import dev.noughts.kernel.search.MoveReview;
import dev.noughts.kernel.search.Verdict;
import dev.noughts.kernel.text.Words;
import dev.noughts.query.analysis.AnalyseGame;
import dev.noughts.query.analysis.AnalysePosition;
import dev.noughts.query.bus.Queries;
import dev.noughts.query.replay.FindGame;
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
record AnalysisController(Queries queries) {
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
        GameReview review = queries.ask(new AnalyseGame(game));
        return new ReviewJson(
                review.exact(), review.moves().stream().map(MoveJson::of).toList());
    }

    @QueryRoute
    @PostMapping("/analysis")
    PositionJson position(Body body) {
        body.allow("size", "first", "moves");
        Verdict verdict = queries.ask(new AnalysePosition(
                body.rules(), body.word("first", Mark.class).orElse(Mark.X), body.numbers("moves")));
        return new PositionJson(verdict.turn(), verdict.exact(), Words.of(verdict.value()), verdict.best());
    }
}
