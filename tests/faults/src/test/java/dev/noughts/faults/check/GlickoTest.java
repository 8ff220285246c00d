package dev.noughts.faults.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;

class GlickoTest {
    @Test
    void itGivesGlickmansOwnExample() {
        Glicko after = new Glicko(1500, 200, 0.06)
                .after(List.of(
                        new Glicko.Score(new Glicko(1400, 30, 0.06), 1),
                        new Glicko.Score(new Glicko(1550, 100, 0.06), 0),
                        new Glicko.Score(new Glicko(1700, 300, 0.06), 0)));

        assertThat(after.rating()).isCloseTo(1464.06, within(0.02));
        assertThat(after.deviation()).isCloseTo(151.52, within(0.02));
        assertThat(after.volatility()).isCloseTo(0.05999, within(0.00001));
    }
}
