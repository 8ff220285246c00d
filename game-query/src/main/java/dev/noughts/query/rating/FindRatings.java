package dev.noughts.query.rating;

import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.query.bus.Query;
import dev.noughts.query.rating.glicko.Rating;
import java.util.List;

/** A player's rating under each set of rules that they have played by, smallest board first. */
public record FindRatings(PlayerId player) implements Query<FindRatings.Ratings> {
    public record Rated(Rules rules, Rating rating) {}

    public record Ratings(List<Rated> all) {}
}
