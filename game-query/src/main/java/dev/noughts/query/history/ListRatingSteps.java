package dev.noughts.query.history;

import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.query.bus.Query;
import dev.noughts.query.rating.glicko.Rating;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a player's rating has changed, newest first, before a position in the log. */
public record ListRatingSteps(
        PlayerId player, Rules rules, @Nullable Long before, int limit) implements Query<ListRatingSteps.Page> {

    public record Step(long position, Instant at, GameId game, int change, Rating rating, boolean voiding) {}

    public record Page(List<Step> steps, @Nullable Long next) {}
}
