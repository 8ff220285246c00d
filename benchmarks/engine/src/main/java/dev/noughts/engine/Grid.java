package dev.noughts.engine;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A board on which marks are put and lifted in place, with the plainest possible test for a line. */
final class Grid {
    static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

    private final Size size;
    private final @Nullable Mark[] marks;

    Grid(Board board) {
        size = board.size();
        marks = new Mark[size.squares() + 1];
        board.moves().forEach(square -> marks[square] = board.at(square));
    }

    void put(int square, @Nullable Mark mark) {
        marks[square] = mark;
    }

    List<Integer> winningSquares(Mark mark) {
        List<Integer> squares = new ArrayList<>();
        for (int square = 1; square <= size.squares(); square++) {
            if (marks[square] == null && completesLine(square, mark)) {
                squares.add(square);
            }
        }
        return squares;
    }

    /** The free squares of every line that lacks just two of this mark. */
    Set<Integer> fours(Mark mark) {
        Set<Integer> squares = new TreeSet<>();
        for (int first = 1; first <= size.squares(); first++) {
            for (int[] step : DIRECTIONS) {
                if (count(first, step, mark) == size.inARow() - 2 && count(first, step, null) == 2) {
                    for (int place = 0; place < size.inARow(); place++) {
                        squares.add(along(first, step, place));
                    }
                }
            }
        }
        squares.removeIf(square -> marks[square] != null);
        return squares;
    }

    /** The same text for the same marks, whatever their order of play. */
    String key() {
        char[] text = new char[marks.length];
        for (int square = 1; square < marks.length; square++) {
            text[square] = marks[square] == null ? '.' : marks[square] == Mark.X ? 'X' : 'O';
        }
        return new String(text);
    }

    private int count(int first, int[] step, @Nullable Mark mark) {
        int count = 0;
        for (int place = 0; place < size.inARow(); place++) {
            count += holds(along(first, step, place), mark) ? 1 : 0;
        }
        return count;
    }

    private boolean completesLine(int square, Mark mark) {
        for (int[] step : DIRECTIONS) {
            int length = 1;
            for (int way = -1; way <= 1; way += 2) {
                for (int place = way; holds(along(square, step, place), mark); place += way) {
                    length++;
                }
            }
            if (length >= size.inARow()) {
                return true;
            }
        }
        return false;
    }

    private boolean holds(int square, @Nullable Mark mark) {
        return square != 0 && marks[square] == mark;
    }

    /** The square so many steps away, or 0 beyond the edge. */
    private int along(int square, int[] step, int steps) {
        int row = size.rowOf(square) + steps * step[0];
        int column = size.columnOf(square) + steps * step[1];
        return size.contains(row, column) ? size.square(row, column) : 0;
    }
}
