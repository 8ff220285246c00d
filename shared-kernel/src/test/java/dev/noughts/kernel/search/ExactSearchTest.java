package dev.noughts.kernel.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.EnumSource.Mode.EXCLUDE;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rule;
import dev.noughts.kernel.computer.Computer;
import dev.noughts.kernel.identity.Level;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ExactSearchTest {
    private static final Budget BUDGET = Budget.ofPositions(2_000);

    /** Square 4 makes a six for X, and square 41 a five for O. */
    private static final String SIX_AGAINST_FOUR = """
            X X X . X X . . .
            . . . . . . . . .
            . . . . . . . . .
            . . . . . . . . .
            O O O O . . . . .
            . . . . . . . . .
            . . . . . . . . O
            """;

    /** Square 4 makes a six along the top and a five down the board. */
    private static final String SIX_AND_FIVE = """
            X X X . X X . . O
            . . . X . . . . .
            O . . X . . O . O
            . . . X . . . . .
            O . . X . . O . O
            . . . . . . . . .
            O . . . . . . . O
            """;

    /** O is to move, and has an open three. X's only completion, square 5, makes six. */
    private static final String EMPTY_THREAT = """
            X X X X . X . . .
            . . . . . . . . .
            . . . . . . . . .
            . . . O O O . . .
            . . . . . . . . .
            . . . . . . . . .
            O . . . . . . . .
            """;

    private final Random random = new Random(4);

    @ParameterizedTest
    @EnumSource(mode = EXCLUDE, names = "RANDOM")
    void aSixIsNoWinSoTheFourMustBeBlocked(Level level) {
        assertThat(moves(level, Boards.drawn(5, Rule.FREE, SIX_AGAINST_FOUR))).containsOnly(4);
        // The levels for people may overlook the four.
        assertThat(moves(level, Boards.drawn(5, Rule.EXACT, SIX_AGAINST_FOUR)))
                .filteredOn(square -> square == 41)
                .hasSizeGreaterThanOrEqualTo(level == Level.EASY || level == Level.MEDIUM ? 8 : 10);
    }

    @ParameterizedTest
    @EnumSource(mode = EXCLUDE, names = "RANDOM")
    void aSixDoesNotSpoilAFiveMadeWithIt(Level level) {
        assertThat(moves(level, Boards.drawn(5, Rule.EXACT, SIX_AND_FIVE))).containsOnly(4);
    }

    @ParameterizedTest
    @EnumSource(mode = EXCLUDE, names = "RANDOM")
    void aFourThatCanOnlyBecomeASixNeedsNoBlock(Level level) {
        assertThat(moves(level, Boards.drawn(5, Rule.FREE, EMPTY_THREAT))).contains(5);
        assertThat(moves(level, Boards.drawn(5, Rule.EXACT, EMPTY_THREAT))).doesNotContain(5);
    }

    @Test
    void analysisFollowsTheRule() {
        Board emptyThreat = Boards.drawn(5, Rule.EXACT, EMPTY_THREAT);

        assertThat(Analysis.ofPosition(Boards.drawn(5, Rule.EXACT, SIX_AGAINST_FOUR), BUDGET))
                .isEqualTo(new Verdict(Mark.X, false, Value.UNKNOWN, List.of(41)));
        assertThat(Analysis.ofPosition(Boards.drawn(5, Rule.EXACT, SIX_AND_FIVE), BUDGET))
                .isEqualTo(new Verdict(Mark.X, false, Value.WIN, List.of(4)));
        assertThat(Analysis.ofPosition(emptyThreat, BUDGET).value()).isEqualTo(Value.WIN);
        assertThat(Analysis.ofPosition(emptyThreat.claim(30), BUDGET).value()).isEqualTo(Value.LOSS);
    }

    @Test
    void aReviewGoesOnPastASix() {
        Board end = Boards.drawn(5, Rule.EXACT, SIX_AGAINST_FOUR).claim(4).claim(41);

        assertThat(Analysis.ofGame(end, BUDGET).moves())
                .endsWith(
                        new MoveReview(11, Mark.X, 4, Value.LOSS, Value.UNKNOWN, List.of(41), true),
                        new MoveReview(12, Mark.O, 41, Value.WIN, Value.WIN, List.of(41), false));
    }

    private List<Integer> moves(Level level, Board board) {
        return IntStream.range(0, 10)
                .mapToObj(ask -> Computer.move(level, board, random, BUDGET))
                .toList();
    }
}
