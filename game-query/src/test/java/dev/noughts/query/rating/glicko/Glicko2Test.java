package dev.noughts.query.rating.glicko;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class Glicko2Test {
    @Test
    void itReproducesGlickmansExample() {
        Rating after = Glicko2.after(
                new Rating(1500, 200, 0.06),
                List.of(
                        new Glicko2.Encounter(new Rating(1400, 30, 0.06), 1),
                        new Glicko2.Encounter(new Rating(1550, 100, 0.06), 0),
                        new Glicko2.Encounter(new Rating(1700, 300, 0.06), 0)));

        assertThat(after.value()).isCloseTo(1464.06, within(0.02));
        assertThat(after.deviation()).isCloseTo(151.52, within(0.02));
        assertThat(after.volatility()).isCloseTo(0.05999, within(0.00001));
    }

    @Test
    void aRatingIsProvisionalWhileItsDeviationIsAbove110() {
        assertThat(new Rating(1500, 110.01, 0.06).isProvisional()).isTrue();
        assertThat(new Rating(1500, 110, 0.06).isProvisional()).isFalse();
    }

    // Two accounts that take turns at long winning streaks drive the volatility up, and a rating that is not a number
    // would stop the projection for everyone.
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5, 20, 100, 1000})
    void noRunOfResultsMakesARatingRunAway(int streak) {
        Rating one = Rating.START;
        Rating other = Rating.START;
        for (int game = 0; game < 200_000; game++) {
            double points = game / streak % 2;
            Rating next = Glicko2.after(one, List.of(new Glicko2.Encounter(other, points)));
            other = Glicko2.after(other, List.of(new Glicko2.Encounter(one, 1 - points)));
            one = next;
            if (!(Math.abs(one.value()) < 1e9 && one.deviation() > 0 && one.deviation() < 1e9)) {
                throw new AssertionError("After game " + game + ": " + one);
            }
        }
        assertThat(one.value() + other.value()).isCloseTo(3000, within(1000.0));
    }
}
