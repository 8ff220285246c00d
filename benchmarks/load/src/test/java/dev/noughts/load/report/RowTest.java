package dev.noughts.load.report;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RowTest {
    @Test
    void ratiosAreTakenWithinEachRoundAndTheirMedianIsJudged() {
        Series ratios = Series.of(900, 1000, 4000).over(Series.of(1000, 2000, 5000));

        assertThat(Row.of("ratio", ratios).mustBeAtLeast(0.6).goalAtLeast(1).markdown())
                .isEqualTo("| ratio | 0.8 | 0.5 to 0.9 | at least 0.6: met | at least 1: **missed** |\n");
    }

    @Test
    void aBaselineThatDidNothingMeetsNoTarget() {
        assertThat(Row.of("ratio", Series.of(5).over(Series.of(0)))
                        .mustBeAtLeast(4)
                        .mustReach())
                .endsWith("**missed**");
    }
}
