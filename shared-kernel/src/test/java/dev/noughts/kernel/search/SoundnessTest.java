package dev.noughts.kernel.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Rules;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever is claimed of a board too large to solve must be true. */
class SoundnessTest {
    private static final Budget BUDGET = Budget.ofPositions(3_000);

    private final Random random = new Random(2);

    @ParameterizedTest
    @ValueSource(strings = {"5x5x4", "6x6x4", "4x7x4", "7x7x5", "5x5x3-exact", "6x6x4-exact", "7x7x5-exact"})
    void everyClaimAboutANearlyFullBoardAgreesWithMinimax(String written) {
        Rules rules = Rules.parse(written);
        for (int sample = 0; sample < 25; sample++) {
            Minimax minimax = new Minimax(rules);
            Board board = Boards.quiet(rules, rules.size().squares() - 10, random);
            Verdict verdict = Analysis.ofPosition(board, BUDGET);
            Finding finding = new Engine(board, BUDGET).deliberate(cell -> 0, false);

            assertThat(Blockade.drawingCells(new Position(board)))
                    .allMatch(
                            cell -> minimax.value(board) == Value.DRAW && minimax.value(board, cell + 1) == Value.DRAW);
            assertThat(verdict.value()).as("%s", board).isEqualTo(minimax.value(board));
            assertThat(verdict.best()).allMatch(square -> minimax.value(board, square) == verdict.value());
            assertThat(finding.value())
                    .as("%s", board)
                    .isIn(Value.UNKNOWN, minimax.value(board, finding.squares().get(0)));
            assertThat(finding.value()).as("%s", board).isIn(Value.UNKNOWN, minimax.value(board));
        }
    }

    /** The solver shares none of the threat search's reasoning, and reaches boards with room for long combinations. */
    @ParameterizedTest
    @CsvSource({
        "5x5x4, 17",
        "6x6x4, 19",
        "5x7x4, 19",
        "7x7x5, 18",
        "3x7x3, 18",
        "6x6x4-exact, 16",
        "4x9x4-exact, 16",
        "7x7x5-exact, 15",
        "3x7x3-exact, 14"
    })
    void everyClaimOfTheThreatSearchAgreesWithTheSolver(String written, int free) {
        Rules rules = Rules.parse(written);
        Set<Value> claims = new HashSet<>();
        for (int sample = 0; sample < 150; sample++) {
            Board board = Boards.quiet(rules, rules.size().squares() - free, random);
            Finding finding = new Engine(board, BUDGET).deliberate(cell -> 0, false);
            claims.add(finding.value());
            if (finding.value() != Value.UNKNOWN) {
                Solution solution = Solver.solve(new Position(board), Budget.UNLIMITED.start());

                assertThat(finding.value()).as("%s", board).isEqualTo(solution.value());
                assertThat(solution.sound()).as("%s", board).containsAll(finding.cells());
            }
        }
        assertThat(claims).contains(Value.WIN);
    }

    @ParameterizedTest
    @CsvSource({"5x5x4, 6", "7x7x5, 16", "6x6x5, 20", "5x5x4-exact, 8", "7x7x5-exact, 14"})
    void everyDrawClaimedWithoutSearchAgreesWithTheSolver(String written, int free) {
        Rules rules = Rules.parse(written);
        int claims = 0;
        for (int sample = 0; sample < 60; sample++) {
            Position position = new Position(Boards.quiet(rules, rules.size().squares() - free, random));
            List<Integer> drawing = Blockade.drawingCells(position);
            if (!drawing.isEmpty()) {
                claims++;
                Solution solution = Solver.solve(position, Budget.UNLIMITED.start());

                assertThat(solution.value()).isEqualTo(Value.DRAW);
                assertThat(solution.sound()).containsAll(drawing);
            }
        }
        assertThat(claims).isPositive();
    }

    @Test
    void neighbouringValuesInAReviewNeverContradictEachOther() {
        for (int sample = 0; sample < 5; sample++) {
            List<MoveReview> moves = Analysis.ofGame(
                            Boards.quiet(Rules.parse("11x11x5"), 40, random), Budget.ofPositions(40_000))
                    .moves();
            for (int index = 1; index < moves.size(); index++) {
                Value handedOver = moves.get(index - 1).value().reversed();

                assertThat(moves.get(index).bestValue())
                        .isIn(handedOver, handedOver == Value.WIN ? Value.UNKNOWN : handedOver);
                assertThat(moves.get(index).blunder() && handedOver == Value.LOSS)
                        .isFalse();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"11x11x5", "11x11x5-exact"})
    void everyWinClaimedOnAnOpenBoardIsWonAgainstTheExpert(String written) {
        int claims = 0;
        for (int sample = 0; sample < 40; sample++) {
            Board board = Boards.quiet(Rules.parse(written), 30, random);
            Value value = Analysis.ofPosition(board, BUDGET).value();
            if (value != Value.UNKNOWN) {
                claims++;
                Board end = board;
                while (!end.isOver()) {
                    end = end.claim(Expert.choose(end, random, Budget.ofPositions(20_000))
                            .square());
                }
                assertThat(end.winner())
                        .as("%s", board)
                        .isEqualTo(
                                value == Value.WIN ? board.turn() : board.turn().other());
            }
        }
        assertThat(claims).isGreaterThan(10);
    }

    @ParameterizedTest
    @ValueSource(strings = {"5x5x4", "5x5x4-exact"})
    void everyValueInTheReviewOfALargerGameAgreesWithTheSolver(String written) {
        Set<Value> claims = new HashSet<>();
        for (int sample = 0; sample < 10; sample++) {
            Board end = Boards.random(Rules.parse(written), 20, random);
            for (MoveReview move : Analysis.ofGame(end, BUDGET).moves().subList(8, 20)) {
                Board board = Board.after(end.rules(), end.first(), end.moves().subList(0, move.number() - 1));
                Solution solution = Solver.solve(new Position(board), Budget.UNLIMITED.start());
                claims.add(move.value());

                assertThat(move.bestValue()).isIn(Value.UNKNOWN, solution.value());
                assertThat(solution.moves())
                        .filteredOn(solved -> solved.cell() == move.square() - 1)
                        .singleElement()
                        .matches(solved -> move.value() == Value.UNKNOWN || move.value() == solved.value());
            }
        }
        assertThat(claims).containsExactlyInAnyOrder(Value.values());
    }
}
