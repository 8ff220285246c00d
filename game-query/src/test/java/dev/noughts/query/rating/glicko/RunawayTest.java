package dev.noughts.query.rating.glicko;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunawayTest {
    private final Random random = new Random(1);

    @Test
    void twoCoinFlippersStayNearTheStartForMillionsOfGames() {
        Rating[] players = {Rating.START, Rating.START};
        DoubleSummaryStatistics values = new DoubleSummaryStatistics();

        for (int game = 0; game < 2_000_000; game++) {
            play(players, 0, 1, random.nextInt(2));
            values.accept(players[0].value());
        }

        assertThat(List.of(values.getMin(), values.getMax())).allMatch(value -> value > 1100 && value < 1900);
        assertThat(players).noneMatch(Rating::isProvisional);
    }

    // The figures are those of the formulas without any bound.
    @Test
    void aClubsLongHistoryIsRatedToTheLastDigitAsIfThereWereNoBounds() {
        Rating[] players = new Rating[10];
        Arrays.fill(players, Rating.START);

        for (int game = 0; game < 50_000; game++) {
            int one = random.nextInt(10);
            int other = (one + 1 + random.nextInt(9)) % 10;
            play(players, one, other, random.nextInt(10) == 0 ? 0.5 : random.nextInt(20) < 10 + one - other ? 1 : 0);
        }

        assertThat(players[0]).isEqualTo(new Rating(1353.975161821276, 62.42233533675651, 0.05698940518951359));
        assertThat(players[9]).isEqualTo(new Rating(1626.8446420140701, 62.098896895439815, 0.05704077367798744));
    }

    @ParameterizedTest
    @CsvSource({"11500, 900, 3", "1e8, 1e6, 1e4", "1e300, Infinity, 1e200", "NaN, NaN, NaN"})
    void storedRatingsThatRanAwayComeBackWithPlay(double value, double deviation, double volatility) {
        Rating[] players = {new Rating(value, deviation, volatility), new Rating(3000 - value, deviation, volatility)};

        for (int game = 0; game < 500; game++) {
            play(players, 0, 1, random.nextInt(2));
            assertThat(players[0].value()).isBetween(-3000.0, 6000.0);
            assertThat(players[0].deviation()).isBetween(1.0, 350.0);
        }

        assertThat(players).allMatch(player -> Math.abs(player.value() - 1500) < 400);
    }

    private static void play(Rating[] players, int one, int other, double points) {
        Rating next = Glicko2.after(players[one], List.of(new Glicko2.Encounter(players[other], points)));
        players[other] = Glicko2.after(players[other], List.of(new Glicko2.Encounter(players[one], 1 - points)));
        players[one] = next;
    }
}
