package dev.noughts.kernel.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExactRuleTest {
    private static final Size SIZE = new Size(15, 15, 5);

    @Test
    void aSixDoesNotWinAndPlayGoesOn() {
        Board six = withX(Rule.EXACT, 1, 2, 3, 5, 6).claim(4);

        assertThat(six.isOver()).isFalse();
        assertThat(six.turn()).isEqualTo(Mark.O);
        assertThat(six.lastMoveOvershot()).isTrue();
        assertThat(six.claim(7).lastMoveOvershot()).isFalse();
        assertThat(withX(Rule.FREE, 1, 2, 3, 5, 6).claim(4).line()).containsExactly(1, 2, 3, 4, 5, 6);
    }

    @Test
    void aMoveThatMakesASixAndAFiveWinsWithTheFiveAlone() {
        Board both = withX(Rule.EXACT, 1, 2, 3, 5, 6, 19, 34, 49, 64).claim(4);

        assertThat(both.winner()).isEqualTo(Mark.X);
        assertThat(both.line()).containsExactly(4, 19, 34, 49, 64);
        assertThat(both.lastMoveOvershot()).isFalse();
    }

    @Test
    void aFourWhoseOnlyCompletionMakesSixThreatensNothing() {
        Board four = withX(Rule.EXACT, 1, 2, 3, 4, 6);

        assertThat(four.freeSquares()).noneMatch(square -> four.wouldWin(Mark.X, square));
        assertThat(withX(Rule.EXACT, 1, 2, 3, 4, 7).wouldWin(Mark.X, 5)).isTrue();
    }

    @Test
    void theRulesAreStoredAsEver() {
        assertThat(new Rules(SIZE)).hasToString("15x15x5").isEqualTo(Rules.parse("15x15x5"));
        assertThat(new Rules(SIZE, Rule.EXACT)).hasToString("15x15x5-exact").isEqualTo(Rules.parse("15x15x5-exact"));
    }

    /** O answers each far away, and X is to move. */
    private static Board withX(Rule rule, int... squares) {
        List<Integer> moves = new ArrayList<>();
        for (int i = 0; i < squares.length; i++) {
            moves.addAll(List.of(squares[i], 225 - 2 * i));
        }
        return Board.after(new Rules(SIZE, rule), Mark.X, moves);
    }
}
