package dev.noughts.server.analysis;

import static dev.noughts.kernel.refusal.RefusalCode.FORBIDDEN;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.search.GameReview;
import dev.noughts.kernel.search.Value;
import dev.noughts.kernel.search.Verdict;
import dev.noughts.query.analysis.AnalyseGame;
import dev.noughts.query.analysis.AnalyseMoves;
import dev.noughts.query.analysis.AnalysePosition;
import dev.noughts.query.board.FindGame;
import dev.noughts.query.bus.Queries;
import dev.noughts.query.bus.Query;
import dev.noughts.server.request.Body;
import dev.noughts.server.request.Parameters;
import dev.noughts.server.request.Values;
import dev.noughts.server.settings.ServerSettings;
import dev.noughts.server.web.Api;
import dev.noughts.server.web.QueryRoute;
import dev.noughts.server.wire.HangUp;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.springframework.boot.jackson.JacksonMixin;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.EnumNamingStrategies;
import tools.jackson.databind.annotation.EnumNaming;

/** Analysis of a stored game that is finished, or of any position or game that is sent. */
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
        return review(parameters, askerLeft -> new AnalyseGame(game, askerLeft));
    }

    @QueryRoute
    @PostMapping("/analysis")
    Verdict position(Body body) {
        return queries.ask(positionIn(body));
    }

    @QueryRoute
    @PostMapping("/analysis/game")
    GameReview moves(Body body, Parameters parameters) {
        AnalysePosition end = positionIn(body);
        return review(parameters, askerLeft -> new AnalyseMoves(end.rules(), end.first(), end.moves(), askerLeft));
    }

    /** The setting covers whole games too, since the moves that are sent may be those of a game in play. */
    private AnalysePosition positionIn(Body body) {
        if (!settings.analysis().positions()) {
            throw FORBIDDEN.because("Analysis of positions is turned off here. A finished game can still be reviewed.");
        }
        body.allow("size", "rule", "first", "moves");
        return new AnalysePosition(body.rules(), body.word("first", Mark.class).orElse(Mark.X), body.numbers("moves"));
    }

    private GameReview review(Parameters parameters, Function<BooleanSupplier, Query<GameReview>> query) {
        AtomicBoolean left = new AtomicBoolean();
        Runnable endWatch = HangUp.watch(parameters.request(), () -> left.set(true));
        try {
            return queries.ask(query.apply(left::get));
        } finally {
            endWatch.run();
        }
    }
}
