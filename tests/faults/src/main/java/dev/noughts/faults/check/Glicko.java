package dev.noughts.faults.check;

import java.util.List;

/** A Glicko-2 rating, after Glickman's description. The new volatility is found by bisection. */
record Glicko(double rating, double deviation, double volatility) {
    static final Glicko START = new Glicko(1500, 350, 0.06);
    // The service finds volatilities only to within a millionth, as Glickman suggests.
    static final double MARGIN = 0.02;
    private static final double SCALE = 173.7178;
    private static final double TAU = 0.5;

    /** A game: 1 point for a win, a half for a tie. */
    record Score(Glicko opponent, double points) {}

    Glicko after(List<Score> period) {
        double information = 0;
        double surprise = 0;
        for (Score score : period) {
            double weight = 1 / Math.sqrt(1 + 3 * Math.pow(score.opponent.deviation / SCALE / Math.PI, 2));
            double expected = 1 / (1 + Math.exp(-weight * (rating - score.opponent.rating) / SCALE));
            information += weight * weight * expected * (1 - expected);
            surprise += weight * (score.points - expected);
        }
        double variance = Math.pow(deviation / SCALE, 2);
        double sigma = nextVolatility(surprise / information, variance + 1 / information);
        double nextVariance = 1 / (1 / (variance + sigma * sigma) + information);
        return new Glicko(rating + SCALE * nextVariance * surprise, SCALE * Math.sqrt(nextVariance), sigma);
    }

    private double nextVolatility(double delta, double spread) {
        double before = Math.log(volatility * volatility);
        double low = before - 4;
        double high = before + 4;
        while (high - low > 1e-12) {
            double x = (low + high) / 2;
            double e = Math.exp(x);
            double slope =
                    e * (delta * delta - spread - e) / (2 * Math.pow(spread + e, 2)) - (x - before) / (TAU * TAU);
            if (slope > 0) {
                low = x;
            } else {
                high = x;
            }
        }
        return Math.exp(low / 2);
    }
}
