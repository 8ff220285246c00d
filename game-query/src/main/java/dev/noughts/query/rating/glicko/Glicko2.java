package dev.noughts.query.rating.glicko;

import static java.lang.StrictMath.PI;
import static java.lang.StrictMath.abs;
import static java.lang.StrictMath.exp;
import static java.lang.StrictMath.log;
import static java.lang.StrictMath.min;
import static java.lang.StrictMath.sqrt;

import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** One rating period, with the paper's names for its terms. StrictMath makes every machine agree to the last digit. */
public final class Glicko2 {
    private static final double TAU = 0.5;
    private static final double SCALE = 173.7178;
    private static final double TOLERANCE = 0.000001;
    // Over 5,000 points. Much beyond it a win rounds to certainty, and the formulas would divide by zero.
    private static final double WIDEST_LEAD = 30;

    private Glicko2() {}

    /** A game against an opponent: {@code points} is 1 for a win, 0.5 for a tie and 0 for a loss. */
    public record Encounter(Rating opponent, double points) {}

    /** Ratings are bounded on the way in as well, since a store may hold one that has run away. */
    public static Rating after(Rating before, List<Encounter> encounters) {
        Rating player = before.bounded();
        double mu = mu(player);
        double phi = player.deviation() / SCALE;
        double information = 0;
        double surprise = 0;
        for (Encounter encounter : encounters) {
            Rating opponent = encounter.opponent().bounded();
            double g = 1 / sqrt(1 + 3 * square(opponent.deviation() / SCALE / PI));
            double expected = 1 / (1 + exp(-min(g * (mu - mu(opponent)), WIDEST_LEAD)));
            information += square(g) * expected * (1 - expected);
            surprise += g * (encounter.points() - expected);
        }
        if (encounters.isEmpty()) {
            return player;
        }
        double v = 1 / information;
        double sigma = min(volatility(player.volatility(), phi, v, v * surprise), Rating.HIGHEST_VOLATILITY);
        double newPhi = 1 / sqrt(1 / (square(phi) + square(sigma)) + information);
        return new Rating(Rating.START.value() + SCALE * (mu + square(newPhi) * surprise), SCALE * newPhi, sigma)
                .bounded();
    }

    // The root of f, by the Illinois method.
    private static double volatility(double sigma, double phi, double v, double delta) {
        double start = log(square(sigma));
        double excess = square(delta) - square(phi) - v;
        DoubleUnaryOperator f =
                x -> exp(x) * (excess - exp(x)) / (2 * square(square(phi) + v + exp(x))) - (x - start) / square(TAU);

        double a = start;
        double b = excess > 0 ? log(excess) : start - TAU;
        while (excess <= 0 && f.applyAsDouble(b) < 0) {
            b -= TAU;
        }
        double fa = f.applyAsDouble(a);
        double fb = f.applyAsDouble(b);
        while (abs(b - a) > TOLERANCE) {
            double c = a + (a - b) * fa / (fb - fa);
            double fc = f.applyAsDouble(c);
            if (fc * fb <= 0) {
                a = b;
                fa = fb;
            } else {
                fa /= 2;
            }
            b = c;
            fb = fc;
        }
        return exp(a / 2);
    }

    private static double mu(Rating rating) {
        return (rating.value() - Rating.START.value()) / SCALE;
    }

    private static double square(double x) {
        return x * x;
    }
}
