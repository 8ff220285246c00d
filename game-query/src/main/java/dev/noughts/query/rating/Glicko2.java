package dev.noughts.query.rating;

import static java.lang.StrictMath.PI;
import static java.lang.StrictMath.abs;
import static java.lang.StrictMath.exp;
import static java.lang.StrictMath.log;
import static java.lang.StrictMath.sqrt;

import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** One rating period, with the paper's names for its terms. StrictMath makes every machine agree to the last digit. */
public final class Glicko2 {
    private static final double TAU = 0.5;
    private static final double SCALE = 173.7178;
    private static final double TOLERANCE = 0.000001;

    private Glicko2() {}

    /** A game against an opponent: {@code points} is 1 for a win, 0.5 for a tie and 0 for a loss. */
    public record Encounter(Rating opponent, double points) {}

    public static Rating after(Rating player, List<Encounter> encounters) {
        double mu = mu(player);
        double phi = player.deviation() / SCALE;
        double information = 0;
        double surprise = 0;
        for (Encounter encounter : encounters) {
            double g = 1 / sqrt(1 + 3 * square(encounter.opponent().deviation() / SCALE / PI));
            double expected = 1 / (1 + exp(-g * (mu - mu(encounter.opponent()))));
            information += square(g) * expected * (1 - expected);
            surprise += g * (encounter.points() - expected);
        }
        if (!(information > 0)) {
            // The gap is so wide that the expected result rounds to certainty; the formulas would divide by zero.
            return player;
        }
        double v = 1 / information;
        double sigma = volatility(player.volatility(), phi, v, v * surprise);
        double newPhi = 1 / sqrt(1 / (square(phi) + square(sigma)) + information);
        return new Rating(Rating.START.value() + SCALE * (mu + square(newPhi) * surprise), SCALE * newPhi, sigma);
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
