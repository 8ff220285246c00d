package dev.noughts.kernel.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BoardTest {

    @Test
    void aBoardReadFromItsMovesIsTheOneThatPlayGave() {
        Random random = new Random(1);
        for (int game = 0; game < 50; game++) {
            Board played = Board.empty(new Rules(new Size(4, 5, 3)), Mark.O);
            while (!played.isOver()) {
                List<Integer> free = played.freeSquares();
                played = played.claim(free.get(random.nextInt(free.size())));

                Board read = Board.after(new Rules(played.size()), Mark.O, played.moves());
                assertThat(read).isEqualTo(played).hasSameHashCodeAs(played);
                assertThat(read.rows()).isEqualTo(played.rows());
                assertThat(read.line()).isEqualTo(played.line());
            }
        }
    }

    @Test
    void movesThatCouldNotHaveBeenPlayedAreRefused() {
        assertThatThrownBy(() -> after(1, 1)).hasMessageContaining("Square 1");
        assertThatThrownBy(() -> after(10)).hasMessageContaining("Square 10");
        assertThatThrownBy(() -> after(1, 4, 2, 5, 3, 6)).hasMessageContaining("Square 6");
    }

    @Test
    void boardsDifferBySizeOpenerAndTheOrderOfMoves() {
        assertThat(List.of(
                        after(1, 2, 3),
                        after(3, 2, 1),
                        Board.after(Rules.CLASSIC, Mark.O, List.of(1, 2, 3)),
                        Board.after(new Rules(new Size(3, 4, 3)), Mark.X, List.of(1, 2, 3))))
                .doesNotHaveDuplicates();
    }

    @Test
    void itKnowsWhichSquareWouldWinForWhom() {
        Board board = after(1, 4, 2);

        assertThat(board).hasToString("XX./O../...");
        assertThat(board.freeSquares())
                .filteredOn(square -> board.wouldWin(Mark.X, square))
                .containsExactly(3);
        assertThat(board.freeSquares()).noneMatch(square -> board.wouldWin(Mark.O, square));
    }

    private static Board after(Integer... moves) {
        return Board.after(Rules.CLASSIC, Mark.X, List.of(moves));
    }
}
