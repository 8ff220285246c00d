package dev.noughts.kernel.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rule;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.board.Size;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LargeBoardsTest {
    private static final Budget BUDGET = Budget.ofPositions(20_000);

    private final Random random = new Random(3);

    @Test
    void winsAndBlocksOnAnySizeWithNoBudgetAtAll() {
        int wins = 0;
        int blocks = 0;
        for (int sample = 0; sample < 150; sample++) {
            int rows = random.nextInt(3, 21);
            int columns = random.nextInt(3, 21);
            Size size = new Size(rows, columns, random.nextInt(3, Math.min(6, Math.max(rows, columns)) + 1));
            Board board = Boards.random(
                    new Rules(size, sample % 2 == 0 ? Rule.FREE : Rule.EXACT),
                    size.squares() * (size.inARow() - 2) / 10,
                    random);
            List<Integer> own = Boards.winningSquares(board, board.turn());
            List<Integer> other = Boards.winningSquares(board, board.turn().other());

            int square = Expert.choose(board, random, Budget.ofPositions(0)).square();

            assertThat(square)
                    .as("%s", board)
                    .isIn(!own.isEmpty() ? own : !other.isEmpty() ? other : board.freeSquares());
            wins += own.isEmpty() ? 0 : 1;
            blocks += own.isEmpty() && !other.isEmpty() ? 1 : 0;
        }
        assertThat(List.of(wins, blocks)).allMatch(count -> count >= 10);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "3x20x3",
                "20x3x4",
                "20x20x3",
                "5x5x4",
                "9x9x5",
                "12x12x6",
                "3x20x20",
                "20x20x20",
                "20x20x3-exact",
                "12x12x6-exact",
                "20x20x20-exact"
            })
    void neverLosesToRandomMovesOnBoardsOfEveryShape(String size) {
        Board board = Boards.after(size);
        while (!board.isOver()) {
            List<Integer> free = board.freeSquares();
            board = board.claim(
                    board.turn() == Mark.X
                            ? Expert.choose(board, random, Budget.ofPositions(300))
                                    .square()
                            : free.get(random.nextInt(free.size())));
        }
        assertThat(board.winner()).isIn(Mark.X, board.size().inARow() == 20 ? null : Mark.X);
    }

    @Test
    void aLongerLineWins() {
        Board board = Boards.drawn(5, """
                X X X . X X .
                O O . O . . .
                . . . . . . .
                O . . . . . O
                """);

        assertThat(Analysis.ofPosition(board, BUDGET)).isEqualTo(new Verdict(Mark.X, true, Value.WIN, List.of(4)));
    }

    @Test
    void winsWithTwoThreesAtOnce() {
        Board board = Boards.drawn(5, """
                O . . . . . . . O
                . . . . . . . . .
                . . . . X . . . .
                . . . . X . . . .
                . . X X . . . . .
                . . . . . . . . .
                . . . . . . . . .
                . . . . . . . . .
                O . . . . . . . O
                """);

        assertThat(Analysis.ofPosition(board, BUDGET)).isEqualTo(new Verdict(Mark.X, false, Value.WIN, List.of(41)));
        assertThat(Analysis.ofPosition(board.claim(41), BUDGET).value()).isEqualTo(Value.LOSS);
    }

    @Test
    void twoThreesAreNoQuickWinAgainstAFourThatBlocksOne() {
        String picture = """
                . . . . . . . . O
                . . . . . . . . .
                . . . . X . . . .
                . . . . X . . . .
                . . X X . . . . .
                X O O a . . . . .
                . . . . . . . . .
                . . . . . . . . .
                b . . . . . . . O
                """;

        assertThat(winInFivePlies(Boards.drawn(5, picture.replace('a', '.').replace('b', 'O'))))
                .isNotNull();
        assertThat(winInFivePlies(Boards.drawn(5, picture.replace('a', 'O').replace('b', '.'))))
                .isNull();
    }

    @Test
    void blocksAnOpenThree() {
        Board board = Boards.after("15x15x5", 112, 1, 113, 15, 114);

        assertThat(Expert.choose(board, random, Budget.ofPositions(0)).square()).isIn(111, 115);
    }

    @Test
    void claimsNothingOfAnOpening() {
        Verdict verdict = Analysis.ofPosition(Boards.after("15x15x5", 113, 97), BUDGET);

        assertThat(verdict.value()).isEqualTo(Value.UNKNOWN);
        assertThat(verdict.exact()).isFalse();
        assertThat(verdict.best()).isNotEmpty();
    }

    @Test
    void suggestsTheMiddleOfAnEmptyBoard() {
        assertThat(Analysis.ofPosition(Boards.after("15x15x5"), BUDGET).best()).containsExactly(113);
    }

    @Test
    void holdsTheDrawOnFiveByFiveWithFourInARow() {
        assertThat(Expert.choose(Boards.after("5x5x4", 13), random, Budget.UNLIMITED)
                        .square())
                .isIn(7, 9, 17, 19);
    }

    @Test
    void provesADrawWhereLinesAreTooLongToComplete() {
        Board board = Boards.after("20x20x20", 1, 2, 22);

        assertThat(Analysis.ofPosition(board, Budget.ofPositions(0)).value()).isEqualTo(Value.DRAW);
        assertThat(Expert.choose(board, random, BUDGET).positions()).isZero();
    }

    @Test
    void takesTheQuickestWinWhenItIsWithinThreeMoves() {
        int wins = 0;
        for (int sample = 0; sample < 30; sample++) {
            Board board = Boards.quiet(Rules.parse("6x6x4"), 16, random);
            Solution solution = Solver.solve(new Position(board), Budget.UNLIMITED.start());
            int plies = board.freeSquares().size() - solution.moves().get(0).score() + 1;
            if (solution.value() == Value.WIN && plies <= 5) {
                wins++;
                assertThat(new Engine(board, BUDGET).deliberate(cell -> 0, true).cells())
                        .as("%s", board)
                        .isSubsetOf(solution.best());
            }
        }
        assertThat(wins).isGreaterThan(10);
    }

    @Test
    void showsWhereALargeGameWentWrong() {
        Board end = Boards.after("15x15x5", 113, 97, 114, 112, 115, 99, 116, 1, 117);

        GameReview review = Analysis.ofGame(end, BUDGET);

        assertThat(review.exact()).isFalse();
        assertThat(review.moves())
                .filteredOn(MoveReview::blunder)
                .containsExactly(new MoveReview(8, Mark.O, 1, Value.LOSS, Value.UNKNOWN, List.of(117), true));
        assertThat(review.moves().get(8).value()).isEqualTo(Value.WIN);
    }

    @Test
    void blamesAMoveThatMissesAProvedWin() {
        Board end = Boards.after("15x15x5", 113, 112, 114, 1, 115, 15, 116, 211, 30);

        assertThat(Analysis.ofGame(end, BUDGET).moves())
                .endsWith(new MoveReview(9, Mark.X, 30, Value.UNKNOWN, Value.WIN, List.of(117), true));
    }

    @Test
    void doesNotBlameASlowerWin() {
        Board end = Boards.after("15x15x5", 113, 1, 114, 15, 115, 211, 116, 225, 30);

        assertThat(Analysis.ofGame(end, BUDGET).moves())
                .endsWith(new MoveReview(9, Mark.X, 30, Value.WIN, Value.WIN, List.of(112), false));
    }

    @Test
    void spendsNothingOnOpeningOrForcedMoves() {
        for (Board board : List.of(
                Boards.after("15x15x5"),
                Boards.after("15x15x5", 113),
                Boards.after("15x15x5", 1, 31, 2, 32, 3, 33, 4),
                Boards.after("15x15x5", 1, 31, 2, 32, 3, 33, 4, 34))) {
            assertThat(Expert.choose(board, random, BUDGET).positions()).isZero();
        }
    }

    @Test
    void keepsToABudgetOfPositions() {
        assertThat(Expert.choose(Boards.after("15x15x5", 113, 97), random, BUDGET)
                        .positions())
                .isBetween(10_000L, 20_200L);
    }

    @Test
    void stopsWhenTheClockSaysSo() {
        AtomicLong clock = new AtomicLong(Long.MAX_VALUE - 1_000);
        long start = clock.get();

        Analysis.ofPosition(
                Boards.after("20x20x5", 210, 189), Budget.of(Duration.ofMillis(10), () -> clock.addAndGet(20_000)));

        assertThat(Duration.ofNanos(clock.get() - start)).isBetween(Duration.ofMillis(5), Duration.ofMillis(11));
    }

    @Test
    void reviewsTheLongestPossibleGame() {
        Board board = Boards.random(Rules.parse("20x20x12"), 399, random);

        GameReview review = Analysis.ofGame(board.claim(board.freeSquares().get(0)), BUDGET);

        assertThat(review.moves()).hasSize(400).allMatch(move -> !move.best().isEmpty());
        assertThat(review.moves().get(399).value()).isEqualTo(Value.DRAW);
    }

    private static ThreatSearch.Win winInFivePlies(Board board) {
        Position position = new Position(board);
        return new ThreatSearch(position, new Threats(position), BUDGET.start()).find(Style.EXHAUSTIVE, 1, 5);
    }
}
