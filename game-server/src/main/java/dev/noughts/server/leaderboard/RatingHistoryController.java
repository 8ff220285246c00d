package dev.noughts.server.leaderboard;

import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.players.Directory;
import dev.noughts.query.bus.Queries;
import dev.noughts.query.history.ListRatingSteps;
import dev.noughts.server.request.Cursors;
import dev.noughts.server.request.Parameters;
import dev.noughts.server.web.Api;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

/** A player's rating over time. */
@RestController
record RatingHistoryController(Queries queries, Directory directory) {

    record Page(List<Step> changes, @Nullable String next) {}

    record Step(Instant at, UUID game, int change, long rating, boolean voiding) {
        Step(ListRatingSteps.Step step) {
            this(step.at(), step.game().value(), step.change(), step.rating().shownValue(), step.voiding());
        }
    }

    @GetMapping(Api.ROOT + "/players/{id}/rating-history")
    Page history(@PathVariable String id, Parameters parameters) {
        PlayerId player = directory.withId(id).playerId();
        Rules rules = LeaderboardChoice.rules(parameters);
        Cursors cursors = new Cursors("rating-history:" + rules);
        Long before = cursors.read(parameters).map(Cursors.Place::key).orElse(null);
        ListRatingSteps.Page page = queries.ask(new ListRatingSteps(player, rules, before, parameters.limit()));
        return new Page(
                page.steps().stream().map(Step::new).toList(),
                page.next() == null ? null : cursors.write(page.next(), ""));
    }
}
