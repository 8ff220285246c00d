package dev.noughts.kernel.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.board.Size;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SmallBoardsTest {
    private static final Budget NOTHING = Budget.ofPositions(0);

    private final Random random = new Random(1);

    @Test
    void agreesWithMinimaxOnEveryPositionOfThreeByThree() {
        Map<String, Board> positions = new HashMap<>();
        collect(Board.empty(Rules.CLASSIC, Mark.X), positions);
        Minimax minimax = new Minimax(Rules.CLASSIC);

        assertThat(positions).hasSize(5_478);
        for (Board board : positions.values()) {
            if (board.isOver()) {
                assertReviewAgrees(board, minimax);
            } else {
                assertAgrees(board, minimax);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "3x4x3",
                "4x3x3",
                "3x4x4",
                "4x3x4",
                "3x5x3",
                "5x3x3",
                "3x5x4",
                "5x3x4",
                "3x5x5",
                "5x3x5",
                "4x4x3",
                "4x4x4",
                "3x4x3-exact",
                "4x3x3-exact",
                "3x5x3-exact",
                "5x3x4-exact",
                "4x4x3-exact"
            })
    void agreesWithMinimaxOnSamplesOfEveryOtherSize(String written) {
        Rules rules = Rules.parse(written);
        Size size = rules.size();
        Minimax minimax = new Minimax(rules);
        for (int sample = 0; sample < 60; sample++) {
            int free = sample == 0 ? 12 : 1 + sample % 10;
            assertAgrees(
                    Boards.random(rules, size.squares() - Math.max(free, size.inARow() == 3 ? 4 : 1), random), minimax);
        }
    }

    @Test
    void agreesWithMinimaxWhereLinesCanGrowTooLong() {
        Rules rules = Rules.parse("3x5x3-exact");
        Minimax minimax = new Minimax(rules);
        for (int sample = 0; sample < 2_000; sample++) {
            assertAgrees(Boards.random(rules, 7 + sample % 6, random), minimax);
        }
    }

    @ParameterizedTest
    @CsvSource({"3x3x3, DRAW", "4x4x4, DRAW", "3x4x3, WIN", "4x3x3, WIN", "4x4x3, WIN"})
    void knowsTheSolvedGames(String size, Value value) {
        Verdict verdict = Analysis.ofPosition(Boards.after(size), NOTHING);

        assertThat(verdict.value()).isEqualTo(value);
        assertThat(verdict.exact()).isTrue();
    }

    @Test
    void findsTheMoveThatLostAGame() {
        GameReview review = Analysis.ofGame(Boards.after("3x3x3", 1, 5, 8, 3, 7, 4, 9), NOTHING);

        assertThat(review.moves())
                .filteredOn(MoveReview::blunder)
                .containsExactly(new MoveReview(4, Mark.O, 3, Value.LOSS, Value.DRAW, List.of(4, 6, 7, 9), true));
    }

    @Test
    void reviewsAGameThatWasResigned() {
        assertReviewAgrees(Boards.after("3x3x3", 5, 2), new Minimax(Rules.CLASSIC));
        assertThat(Analysis.ofGame(Boards.after("3x3x3"), NOTHING)).isEqualTo(new GameReview(true, List.of()));
    }

    @Test
    void refusesToJudgeAFinishedPosition() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Analysis.ofPosition(Boards.after("3x3x3", 1, 4, 2, 5, 3), NOTHING))
                .withMessageContaining("over");
    }

    private void assertAgrees(Board board, Minimax minimax) {
        Value value = minimax.value(board);

        assertThat(Analysis.ofPosition(board, NOTHING))
                .as("%s", board)
                .isEqualTo(new Verdict(board.turn(), true, value, soundSquares(board, minimax)));
        assertThat(minimax.score(board, Expert.choose(board, random, NOTHING).square()))
                .as("the quickest win or slowest loss in %s", board)
                .isEqualTo(minimax.score(board));
    }

    private static void assertReviewAgrees(Board end, Minimax minimax) {
        List<MoveReview> expected = new ArrayList<>();
        Board board = Board.empty(end.rules(), end.first());
        for (int square : end.moves()) {
            Value value = minimax.value(board, square);
            Value best = minimax.value(board);
            expected.add(new MoveReview(
                    expected.size() + 1,
                    board.turn(),
                    square,
                    value,
                    best,
                    soundSquares(board, minimax),
                    value != best));
            board = board.claim(square);
        }
        assertThat(Analysis.ofGame(end, NOTHING)).isEqualTo(new GameReview(true, expected));
    }

    private static List<Integer> soundSquares(Board board, Minimax minimax) {
        return board.freeSquares().stream()
                .filter(square -> minimax.value(board, square) == minimax.value(board))
                .sorted(Comparator.comparing(square -> -minimax.score(board, square)))
                .toList();
    }

    private static void collect(Board board, Map<String, Board> positions) {
        if (positions.putIfAbsent(board.toString(), board) == null && !board.isOver()) {
            board.freeSquares().forEach(square -> collect(board.claim(square), positions));
        }
    }
}
