package dev.noughts.kernel.computer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.identity.Level;
import dev.noughts.kernel.search.Boards;
import dev.noughts.kernel.search.Budget;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ComputerTest {
    private final Random random = new Random(1);

    @ParameterizedTest
    @ValueSource(strings = {"X", "O"})
    void expertLosesNoLineOfPlay(Mark expert) {
        Map<String, Board> reached = new HashMap<>();
        explore(Board.empty(Rules.CLASSIC, Mark.X), expert, reached);

        assertThat(reached.values())
                .anyMatch(board -> board.winner() == expert)
                .noneMatch(board -> board.winner() == expert.other());
    }

    @Test
    void expertTakesTheQuickestWin() {
        // 4, 5 and 7 all win too, a move later.
        assertThat(choices(Level.EXPERT, Boards.drawn(3, "XX.\n..O\n.O."))).containsExactly(3);
    }

    @Test
    void expertHoldsOutAsLongAsItCan() {
        assertThat(choices(Level.EXPERT, Boards.after("3x3x3", 1, 2, 5))).containsExactly(9);
    }

    @Test
    void expertVariesAmongEquallyGoodMoves() {
        assertThat(choices(Level.EXPERT, Boards.after("3x3x3"))).hasSize(9);
        assertThat(choices(Level.EXPERT, Boards.after("3x3x3", 5))).containsExactlyInAnyOrder(1, 3, 7, 9);
    }

    @Test
    void expertVariesItsOpeningOnALargeBoard() {
        Set<Integer> ring = Set.of(97, 98, 99, 112, 114, 127, 128, 129);

        assertThat(choices(Level.EXPERT, Boards.after("15x15x5")))
                .hasSize(9)
                .contains(113)
                .containsAll(ring);
        assertThat(choices(Level.EXPERT, Boards.after("15x15x5", 113))).isEqualTo(ring);
    }

    @Test
    void randomTakesAnyFreeSquare() {
        assertThat(choices(Level.RANDOM, Boards.after("3x3x3", 1, 5, 2))).containsExactlyInAnyOrder(3, 4, 6, 7, 8, 9);
    }

    @Test
    void onlyASearchBeyondThreeByThreeNeedsThought() {
        assertThat(Computer.needsThought(Level.EXPERT, new Size(3, 4, 3))).isTrue();
        assertThat(Computer.needsThought(Level.EASY, new Size(15, 15, 5))).isTrue();
        assertThat(Computer.needsThought(Level.EXPERT, Size.CLASSIC)).isFalse();
        assertThat(Computer.needsThought(Level.CLASSIC, new Size(20, 20, 5))).isFalse();
    }

    private void explore(Board board, Mark expert, Map<String, Board> reached) {
        if (reached.putIfAbsent(board.toString(), board) == null && !board.isOver()) {
            for (int square : board.turn() == expert ? choices(Level.EXPERT, board) : board.freeSquares()) {
                explore(board.claim(square), expert, reached);
            }
        }
    }

    /** The squares that the level picks when asked again and again. */
    private Set<Integer> choices(Level level, Board board) {
        Set<Integer> squares = new HashSet<>();
        for (int ask = Math.min(100, 10 * board.freeSquares().size()); ask > 0; ask--) {
            squares.add(Computer.move(level, board, random, Budget.ofPositions(0)));
        }
        return squares;
    }
}
