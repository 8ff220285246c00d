package dev.noughts.server.analysis;

import static dev.noughts.kernel.refusal.RefusalCode.FORBIDDEN;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.search.GameReview;
import dev.noughts.kernel.search.Value;
import dev.noughts.kernel.search.Verdict;
import dev.noughts.query.analysis.AnalyseGame;
import dev.noughts.query.analysis.AnalysePosition;
import dev.noughts.query.board.FindGame;
import dev.noughts.query.bus.Queries;
import dev.noughts.server.request.Body;
import dev.noughts.server.request.Parameters;
import dev.noughts.server.request.Values;
import dev.noughts.server.settings.ServerSettings;
import dev.noughts.server.web.Api;
import dev.noughts.server.web.QueryRoute;
import dev.noughts.server.wire.HangUp;
import java.util.concurrent.atomic.AtomicBoolean;
import org.springframework.boot.jackson.JacksonMixin;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.EnumNamingStrategies;
import tools.jackson.databind.annotation.EnumNaming;

/** Analysis of a finished game, or of any position. */
@RestController
@RequestMapping(Api.ROOT)
record AnalysisController(Queries queries, ServerSettings settings) {
    /** The API spells a value in lower case. */
    @JacksonMixin(Value.class)
    @EnumNaming(EnumNamingStrategies.LowerCaseStrategy.class)
    abstract static class ValueAsWord {}

    @GetMapping("/games/{id}/analysis")
    GameReview game(@PathVariable String id, Parameters parameters) {
        GameState game = queries.ask(new FindGame(Values.gameId(id)));
        AtomicBoolean left = new AtomicBoolean();
        Runnable endWatch = HangUp.watch(parameters.request(), () -> left.set(true));
        try {
            return queries.ask(new AnalyseGame(game, left::get));
        } finally {
            endWatch.run();
        }
    }

    @QueryRoute
    @PostMapping("/analysis")
    Verdict position(Body body) {
        if (!settings.analysis().positions()) {
            throw FORBIDDEN.because("Analysis of positions is turned off here. A finished game can still be reviewed.");
        }
        body.allow("size", "first", "moves");
        return queries.ask(new AnalysePosition(
                body.rules(), body.word("first", Mark.class).orElse(Mark.X), body.numbers("moves")));
    }
}
