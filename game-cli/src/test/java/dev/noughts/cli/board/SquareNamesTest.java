package dev.noughts.cli.board;

import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.kernel.board.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SquareNamesTest {
    private static final Size LARGE = new Size(15, 20, 5);

    @ParameterizedTest
    @ValueSource(
            strings = {"6", " 6 ", "06", "6.", "６", "2 3", "2,3", "2, 3", "2\t3", "(2, 3)", "2，3", "c2", "C 2", "2c"})
    void aSquareIsReadAsPeopleTypeIt(String typed) {
        assertThat(SquareNames.parse(Size.CLASSIC, typed)).hasValue(6);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "0", "10", "-1", "2.3", "4 1", "1 4", "0 0", "d1", "a0", "1 2 3", "five", "99999999999"})
    void whatNamesNoSquareOfTheBoardIsNotGuessedAt(String typed) {
        assertThat(SquareNames.parse(Size.CLASSIC, typed)).isEmpty();
    }

    @Test
    void everyLabelOfALargeBoardReadsBackAsItsSquare() {
        assertThat(SquareNames.name(LARGE, LARGE.square(2, 8))).isEqualTo("h2");
        for (int square = 1; square <= LARGE.squares(); square++) {
            assertThat(SquareNames.parse(LARGE, SquareNames.name(LARGE, square)))
                    .hasValue(square);
        }
    }
}
