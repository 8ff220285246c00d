package dev.noughts.query.rating;

/** A player's strength, how unsure that figure is, and how erratic they are. */
public record Rating(double value, double deviation, double volatility) {
    public static final Rating START = new Rating(1500, 350, 0.06);

    private static final double ESTABLISHED_DEVIATION = 110;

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
