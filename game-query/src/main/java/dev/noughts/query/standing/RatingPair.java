package dev.noughts.query.standing;

import dev.noughts.kernel.fairplay.RatingChanges;
import dev.noughts.kernel.game.GameState;
import dev.noughts.query.rating.glicko.Rating;

/** The ratings of a game's two sides. */
public record RatingPair(Rating x, Rating o) {

    public RatingPair after(GameState game) {
        double forX = Tally.of(game).points();
        return new RatingPair(x.after(o, forX), o.after(x, 1 - forX));
    }

    public RatingPair minus(RatingChanges changes) {
        return new RatingPair(x.minus(changes.x()), o.minus(changes.o()));
    }

    public RatingChanges gainsSince(RatingPair before) {
        return new RatingChanges(x.gainSince(before.x), o.gainSince(before.o));
    }
}
