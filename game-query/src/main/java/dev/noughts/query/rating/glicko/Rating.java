package dev.noughts.query.rating.glicko;

import java.util.List;

/** A player's strength, how unsure that figure is, and how erratic they are. */
public record Rating(double value, double deviation, double volatility) {
    public static final Rating START = new Rating(1500, 350, 0.06);

    // With one game a period, volatility creeps up and then feeds on itself. Coin flips reach this after 150,000 games.
    static final double HIGHEST_VOLATILITY = 0.1;

    private static final double FURTHEST_FROM_START = 4500;
    private static final double ESTABLISHED_DEVIATION = 110;

    /** The nearest sane rating: nobody is less known than a newcomer. An ordinary one is unchanged, to the last digit. */
    Rating bounded() {
        if (Double.isNaN(value + deviation + volatility)) {
            return START;
        }
        return new Rating(
                Math.max(START.value - FURTHEST_FROM_START, Math.min(value, START.value + FURTHEST_FROM_START)),
                Math.min(deviation, START.deviation),
                volatility > 0 ? Math.min(volatility, HIGHEST_VOLATILITY) : START.volatility);
    }

    /** After one game, worth 1, ½ or 0 points. */
    public Rating after(Rating opponent, double points) {
        return Glicko2.after(this, List.of(new Glicko2.Encounter(opponent, points)));
    }

    /** In the whole points that are shown, so that a player's changes add up to their rating. */
    public int gainSince(Rating before) {
        return (int) (shownValue() - before.shownValue());
    }

    public Rating minus(int points) {
        return new Rating(value - points, deviation, volatility).bounded();
    }

    public boolean isProvisional() {
        return deviation > ESTABLISHED_DEVIATION;
    }

    public long shownValue() {
        return Math.round(value);
    }

    public long shownDeviation() {
        return Math.round(deviation);
    }
}
