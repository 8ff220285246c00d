package dev.noughts.kernel.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Rules;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the proofs read from a position, checked against the referee's own {@link Board}. */
class PositionTest {
    private final Random random = new Random(5);

    @ParameterizedTest
    @CsvSource({
        "7x7x4, 18",
        "7x7x4-exact, 22",
        "4x12x5, 28",
        "12x4x5-exact, 28",
        "8x8x5-exact, 38",
        "3x9x3-exact, 8",
        "9x9x6-exact, 55",
        "3x20x8, 46",
        "20x3x7-exact, 46"
    })
    void knowsEveryFourAndForkAndEveryBlock(String rules, int marks) {
        int forks = 0;
        for (int sample = 0; sample < 60; sample++) {
            Board board = Boards.quiet(Rules.parse(rules), marks, random);
            Position position = new Position(board);
            assertThat(position.mover().has(Force.WIN)).isFalse();
            for (int square : board.freeSquares()) {
                int winning = winningSquaresAfter(board, square);

                assertThat(position.mover().reaches(square - 1, Force.IDLE_FOUR))
                        .as("%d in %s", square, board)
                        .isEqualTo(winning > 0);
                assertThat(position.mover().reaches(square - 1, Force.FORK))
                        .as("%d in %s", square, board)
                        .isEqualTo(winning > 1);
            }
            if (position.waiter().has(Force.FORK)) {
                forks++;
                assertThat(blocks(position)).as("%s", board).isEqualTo(blocksByTrial(position));
            }
        }
        assertThat(forks).isPositive();
    }

    private static int winningSquaresAfter(Board board, int square) {
        return Boards.winningSquares(board.claim(square), board.turn()).size();
    }

    private static List<Integer> blocks(Position position) {
        Candidates blocks = new Candidates();
        new Threats(position).addBlocks(blocks, 0);
        return IntStream.range(0, blocks.size())
                .map(blocks::cell)
                .sorted()
                .boxed()
                .toList();
    }

    private static List<Integer> blocksByTrial(Position position) {
        return IntStream.range(0, position.cells())
                .filter(position::isFree)
                .filter(cell -> {
                    position.play(cell);
                    boolean blocked = !position.mover().has(Force.FORK);
                    position.undo();
                    return blocked;
                })
                .boxed()
                .toList();
    }
}
