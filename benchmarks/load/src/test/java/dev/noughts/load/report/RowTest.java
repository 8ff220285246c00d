package dev.noughts.load.report;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RowTest {
    @Test
    void ratiosAreTakenWithinEachRound() {
        Series ratios = Series.of(900, 1000, 4000).over(Series.of(1000, 2000, 5000));

        assertThat(new Row("ratio", ratios).markdown()).isEqualTo("| ratio | 0.8 | 0.5 to 0.9 |\n");
    }

    @Test
    void aBaselineThatDidNothingGivesNoRatio() {
        assertThat(new Row("ratio", Series.of(5).over(Series.of(0))).markdown())
                .isEqualTo("| ratio | none | one round |\n");
    }
}
