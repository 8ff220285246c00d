package dev.noughts.kernel.computer;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Size;
import java.util.List;
import java.util.function.IntPredicate;

/** The traditional opponent: five rules in order, and within a rule the lowest square. */
public final class Classic {
    private Classic() {}

    public static int move(Board board) {
        Mark own = board.turn();
        Size size = board.size();
        int centre = size.square((size.rows() + 1) / 2, (size.columns() + 1) / 2);
        List<Integer> corners = List.of(1, size.columns(), size.square(size.rows(), 1), size.squares());
        List<IntPredicate> rules = List.of(
                square -> board.wouldWin(own, square),
                square -> board.wouldWin(own.other(), square),
                square -> square == centre,
                corners::contains,
                square -> true);

        List<Integer> free = board.freeSquares();
        for (IntPredicate rule : rules) {
            for (int square : free) {
                if (rule.test(square)) {
                    return square;
                }
            }
        }
        throw new IllegalArgumentException("The board is full");
    }
}
