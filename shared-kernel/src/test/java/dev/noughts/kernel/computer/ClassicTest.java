package dev.noughts.kernel.computer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.identity.Level;
import dev.noughts.kernel.search.Boards;
import dev.noughts.kernel.search.Budget;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassicTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "completes its own line before blocking, XX./OO./X.., 6",
        "completes the lowest of its lines, OO./OXX/.XX, 3",
        "blocks before taking the centre, XX./.../O.., 3",
        "blocks the lowest of two lines, XX./XO./..O, 3",
        "takes the centre before a corner, .X./.../..., 5",
        "takes the first free corner, X../.O./..X, 3",
        "takes the first free square last, XOX/.X./OXO, 4",
        "takes the lower centre of two even sides, ..../..../..../...., 6",
        "takes the lower centre of even columns, ..../..../...., 6",
        "takes the lower centre of even rows, .../.../.../..., 5",
        "knows no second centre, ..../.X../..../...., 1",
        "finds the corners of a wide board, X...O/..X../....., 11"
    })
    void followsItsFiveRulesInOrder(String rule, String picture, int square) {
        assertThat(Classic.move(Boards.drawn(3, picture.replace('/', '\n'))))
                .as(rule)
                .isEqualTo(square);
    }

    @Test
    void aPersonWhoOpensCanWin12Tie127AndLose350() {
        assertThat(outcomes(Board.empty(Rules.CLASSIC, Mark.X))).isEqualTo(Map.of("win", 12, "tie", 127, "loss", 350));
    }

    @Test
    void aPersonWhoMovesSecondCanOnlyTie14AndLose80() {
        assertThat(outcomes(Board.empty(Rules.CLASSIC, Mark.O))).isEqualTo(Map.of("tie", 14, "loss", 80));
    }

    @Test
    void fallsForAFork() {
        Board board = Board.empty(Rules.CLASSIC, Mark.X);
        for (int square : List.of(1, 8, 7)) {
            board = board.claim(square);
            board = board.claim(Computer.move(Level.CLASSIC, board, new Random(1), Budget.ofPositions(0)));
        }

        assertThat(board.moves()).containsExactly(1, 5, 8, 3, 7, 4);
        assertThat(board.claim(9).winner()).isEqualTo(Mark.X);
    }

    /** Every game that a person with X can play from here. */
    private static Map<String, Integer> outcomes(Board board) {
        if (board.isOver()) {
            return Map.of(board.winner() == null ? "tie" : board.winner() == Mark.X ? "win" : "loss", 1);
        }
        Map<String, Integer> total = new HashMap<>();
        for (int square : board.turn() == Mark.X ? board.freeSquares() : List.of(Classic.move(board))) {
            outcomes(board.claim(square)).forEach((outcome, games) -> total.merge(outcome, games, Integer::sum));
        }
        return total;
    }
}
