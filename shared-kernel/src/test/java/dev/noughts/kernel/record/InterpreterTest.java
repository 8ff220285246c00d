package dev.noughts.kernel.record;

import static dev.noughts.kernel.record.Samples.NOTHING;
import static dev.noughts.kernel.record.Samples.SIX;
import static dev.noughts.kernel.record.Samples.all;
import static dev.noughts.kernel.record.Samples.open;
import static dev.noughts.kernel.record.Samples.psq;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.kernel.board.Rule;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.record.Givens.Gap;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InterpreterTest {
    private static final Givens EXACT_ON_19 = new Givens(new Size(19, 19, 5), Rule.EXACT, "--");

    @Test
    void whatIsAssumedIsSaidWithItsOption() {
        Reading.Opened read = open("h8 i9");

        assertThat(read.assumed()).containsExactly(Gap.SIZE, Gap.RULE);
        assertThat(read.notes())
                .containsExactly(
                        "The record gives no size, so 15x15x5 is assumed. Use the option --size if that is wrong.",
                        "The record gives no rule, so free (a longer line wins too) is assumed. Use the option --rule"
                                + " if that is wrong.");
    }

    @Test
    void optionsSayOnlyWhatTheRecordDoesNot() {
        Reading.Opened silent = open("h8 i9", EXACT_ON_19);
        Reading.Opened stated = open(psq("h8", "-1\n1,Freestyle15_2"), EXACT_ON_19);

        assertThat(silent.game().board().rules()).hasToString("19x19x5-exact");
        assertThat(silent.notes()).isEmpty();
        assertThat(stated.game().board().rules()).hasToString("15x15x5");
        assertThat(stated.notes())
                .containsExactly(
                        "The record says 15x15x5, so the option --size is not used.",
                        "The record says free, so the option --rule is not used.");
    }

    @Test
    void aSmallBoardLeavesTheLineOpen() {
        assertThat(open("(;SZ[6];B[aa])").assumed()).contains(Gap.SIZE);
        assertThat(open("(;SZ[3];B[aa])").assumed()).isEmpty();
        assertThat(open("(;SZ[6];B[aa])", new Givens(new Size(6, 6, 4), null, ""))
                        .game()
                        .board()
                        .size())
                .hasToString("6x6x4");
    }

    @ParameterizedTest
    @CsvSource({
        "'', '', '', FREE, X_WINS, true",
        "'', ' a11', '', EXACT, UNKNOWN, true",
        "'', '', '1,Fastgame', FREE, X_WINS, false",
        "'', '', '1,Standard2', EXACT, UNKNOWN, false",
        "'', '', '1,Renju', EXACT, UNKNOWN, true",
        "'o15 ', '', '1,Renju', FREE, O_WINS, true"
    })
    void aSixWinsOrNotByWhatTheRecordShows(
            String before, String after, String title, Rule rule, Ending ending, boolean assumed) {
        Reading.Opened read = open(psq(before + SIX + after, "-1\n" + title));

        assertThat(read.game().board().rules().rule()).isEqualTo(rule);
        assertThat(read.game().ending()).isEqualTo(ending);
        assertThat(read.assumed().contains(Gap.RULE)).isEqualTo(assumed);
    }

    @Test
    void aStatedResultTellsTheRuleButNeverOutweighsTheBoard() {
        Reading.Opened free = open(SIX + " #W", new Givens(Size.parse("15x15x5"), Rule.FREE, ""));

        assertThat(open(SIX + " #W").game().ending()).isEqualTo(Ending.O_WINS);
        assertThat(free.game().ending()).isEqualTo(Ending.X_WINS);
        assertThat(free.notes()).singleElement().asString().contains("another result");
    }

    @Test
    void aGameThatAnOptionWouldOpenNamesIt() {
        assertThat(all("h8 q17", NOTHING))
                .containsExactly(new Reading.Broken(
                        1,
                        "Game 1, move 2: q17 is off the board. The record gives no size, and 15x15x5 was tried. Give it"
                                + " with the option --size.",
                        List.of(Gap.SIZE)));
        assertThat(all(SIX + " a11", new Givens(null, Rule.FREE, "")))
                .containsExactly(new Reading.Broken(
                        1,
                        "Game 1, move 12: a11 comes after the end of the game. Play goes on after a longer line if the"
                                + " option rule is exact.",
                        List.of(Gap.RULE)));
        assertThat(all(psq("h8 q17", ""), NOTHING))
                .containsExactly(new Reading.Broken(1, "Game 1, move 2: q17 is off the board.", List.of()));
    }
}
