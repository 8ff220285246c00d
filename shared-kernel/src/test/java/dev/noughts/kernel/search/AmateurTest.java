package dev.noughts.kernel.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.board.Size;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AmateurTest {
    private static final Budget GLANCE = Budget.ofPositions(0);

    // X has a three, and a mark in the corner. O has two marks far away, which would rather grow than block.
    private static final Board ROW = Boards.after("15x15x5", 1, 184, 112, 185, 113, 15, 114);
    private static final Board SPLIT = Boards.after("15x15x5", 1, 184, 112, 185, 113, 15, 115);
    private static final Board DIAGONAL = Boards.after("15x15x5", 211, 184, 97, 185, 113, 15, 129);
    private static final Board STALE = Boards.after("15x15x5", 114, 184, 112, 185, 113, 15, 1);

    private final Random random = new Random(6);

    @Test
    void missesAThreeMoreOftenIfItIsSplitDiagonalOrNotJustMade() {
        long plain = misses(Amateur.EASY, ROW);

        assertThat(plain).isBetween(20L, 200L);
        assertThat(List.of(SPLIT, DIAGONAL, STALE))
                .allSatisfy(board -> assertThat(misses(Amateur.EASY, board)).isGreaterThan(plain * 3 / 2));
    }

    @Test
    void aHigherLevelMissesFewerSplitThrees() {
        assertThat(Stream.of(Amateur.values()).map(level -> misses(level, SPLIT)))
                .isSortedAccordingTo(Comparator.reverseOrder())
                .doesNotHaveDuplicates()
                .doesNotContain(0L);
    }

    @Test
    void aHigherLevelWalksIntoFewerForcedWins() {
        List<Board> open = Stream.generate(() -> Boards.quiet(Rules.parse("11x11x5"), 23, random))
                .filter(board -> value(board) == Value.UNKNOWN)
                .limit(40)
                .toList();

        assertThat(lost(Amateur.EASY, open)).isGreaterThan(lost(Amateur.HARD, open));
    }

    @ParameterizedTest
    @EnumSource
    void takesEveryWinAndNeverWandersOff(Amateur level) {
        for (int game = 0; game < 4; game++) {
            Board board = Boards.after("15x15x5", 113);
            while (!board.isOver()) {
                List<Integer> wins = Boards.winningSquares(board, board.turn());
                int square = level.move(board, random, Budget.ofPositions(1_000));
                Lines lines = new Lines(board.size());

                assertThat(board.moves())
                        .as("%d in %s", square, board)
                        .anyMatch(mark -> lines.stepsBetween(mark - 1, square - 1) <= 4);
                assertThat(square).isIn(wins.isEmpty() ? board.freeSquares() : wins);
                board = board.claim(square);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void playsTheSameOnAFasterMachine(Amateur level) {
        Board board = Boards.after("15x15x5", 113, 97, 99, 127);
        AtomicLong slow = new AtomicLong();
        for (int seed = 0; seed < 5; seed++) {
            Budget time = Budget.of(Duration.ofMillis(450), () -> slow.addAndGet(200_000));

            assertThat(level.move(board, new Random(seed), time))
                    .isEqualTo(level.move(board, new Random(seed), Budget.UNLIMITED));
        }
    }

    @Test
    void onThreeByThreeAHigherLevelLosesLessToPerfectPlay() {
        assertThat(Stream.of(Amateur.values()).map(this::lossesOnThreeByThree))
                .isSortedAccordingTo(Comparator.reverseOrder())
                .doesNotHaveDuplicates()
                .element(1)
                .matches(losses -> losses >= 10, "medium can be beaten");
    }

    private long lossesOnThreeByThree(Amateur level) {
        ToIntFunction<Board> move = board -> board.turn() == Mark.X
                ? Expert.choose(board, random, GLANCE).square()
                : level.move(board, random, Budget.UNLIMITED);
        return IntStream.range(0, 200)
                .filter(game -> {
                    Board board = Board.empty(new Rules(Size.CLASSIC), Mark.X);
                    while (!board.isOver()) {
                        board = board.claim(move.applyAsInt(board));
                    }
                    return board.winner() == Mark.X;
                })
                .count();
    }

    /** How many times in 2,000 the level leaves X its open four. */
    private long misses(Amateur level, Board board) {
        return IntStream.range(0, 2_000)
                .mapToObj(ask -> new Position(board.claim(level.move(board, random, GLANCE))))
                .filter(position -> position.mover().has(Force.FORK))
                .count();
    }

    private long lost(Amateur level, List<Board> boards) {
        return boards.stream()
                .map(board -> board.claim(level.move(board, random, Budget.ofPositions(30_000))))
                .filter(board -> value(board) == Value.WIN)
                .count();
    }

    private static Value value(Board board) {
        return Analysis.ofPosition(board, Budget.ofPositions(5_000)).value();
    }
}
