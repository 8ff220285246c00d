package dev.noughts.cli.gomocup.bot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.cli.gomocup.engine.TimeAllowed;
import dev.noughts.kernel.clock.GameClock;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThinkingTimeTest {
    private final ThinkingTime thinking = new ThinkingTime(Duration.ofSeconds(5));

    @ParameterizedTest
    @CsvSource({"60000, 5000, 13000", "4000, 3000, 3700", "1600, 800, 1300", "-50, 0, 1000"})
    void aMoveIsDueBeforeItsDeadlineAndSoIsAResignation(long left, long turn, long patience) {
        assertThat(thinking.toMove(Duration.ofMillis(left), null))
                .isEqualTo(new TimeAllowed(Duration.ofMillis(turn), null, Duration.ofMillis(patience)));
    }

    @Test
    void withNoClockAnEngineStillCountsAsHungInTheEnd() {
        assertThat(thinking.toMove(null, null).patience()).hasSeconds(13);
    }

    @ParameterizedTest
    @CsvSource({"16, 0, 1000", "16, 2, 2500", "3, 60, 2000", "300, 0, 5000"})
    void aGamesClockIsSharedOutAndAnIncrementIsNotSpentBeforeItComes(long left, int increment, long turn) {
        TimeAllowed time = thinking.toMove(Duration.ofSeconds(left), new GameClock(300, increment));

        assertThat(time.turn()).hasMillis(turn);
        assertThat(time.match()).isEqualTo(new TimeAllowed.Match(Duration.ofMinutes(5), Duration.ofSeconds(left - 1)));
    }
}
