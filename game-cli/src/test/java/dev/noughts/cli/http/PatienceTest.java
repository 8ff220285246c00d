package dev.noughts.cli.http;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PatienceTest {
    private static final ApiCall READ = ApiCall.get("/me");
    private static final ApiCall WAIT = READ.taking(ofSeconds(2));

    private final Patience patience = new Patience();

    @Test
    void itGrowsOnASlowLinkAndShrinksOnlyWhenAnAnswerIsPrompt() {
        assertThat(patience.with(WAIT)).isLessThan(ofSeconds(5));

        patience.ranOut();
        patience.ranOut();
        patience.answered(READ, ofSeconds(9));
        patience.answered(WAIT, ofMillis(1500));
        assertThat(patience.with(READ)).isGreaterThan(READ.patience());

        patience.answered(WAIT, ofMillis(2100));
        assertThat(patience.with(WAIT)).isLessThan(ofSeconds(5));
    }
}
