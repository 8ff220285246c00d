package dev.noughts.kernel.board;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An immutable position, with the moves that led to it. */
public final class Board {
    private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

    private final Rules rules;
    private final Mark first;
    private final List<Integer> moves;
    private final @Nullable Mark[] marks;
    private final List<Integer> line;

    private Board(Rules rules, Mark first, List<Integer> moves, @Nullable Mark[] marks, List<Integer> line) {
        this.rules = rules;
        this.first = first;
        this.moves = moves;
        this.marks = marks;
        this.line = line;
    }

    public static Board empty(Rules rules, Mark first) {
        return new Board(rules, first, List.of(), new Mark[rules.size().squares()], List.of());
    }

    /** The position after these moves, which must be legal. */
    public static Board after(Rules rules, Mark first, List<Integer> moves) {
        // Filled in place, because a board for each move would make reading a long game quadratic.
        Board filling = empty(rules, first);
        List<Integer> line = List.of();
        Mark mark = first;
        for (int square : moves) {
            if (!line.isEmpty() || !filling.isFree(square)) {
                throw new IllegalArgumentException("Square " + square + " cannot be claimed in " + moves);
            }
            line = filling.linesThrough(square, mark);
            filling.marks[square - 1] = mark;
            mark = mark.other();
        }
        return new Board(rules, first, List.copyOf(moves), filling.marks, line);
    }

    /** The position after the side to move takes this square, which must be free. */
    public Board claim(int square) {
        if (isOver() || !isFree(square)) {
            throw new IllegalArgumentException("Square " + square + " cannot be claimed after " + moves);
        }
        List<Integer> movesAfter = new ArrayList<>(moves.size() + 1);
        movesAfter.addAll(moves);
        movesAfter.add(square);
        @Nullable Mark[] marksAfter = marks.clone();
        marksAfter[square - 1] = turn();
        return new Board(
                rules, first, Collections.unmodifiableList(movesAfter), marksAfter, linesThrough(square, turn()));
    }

    public Rules rules() {
        return rules;
    }

    public Size size() {
        return rules.size();
    }

    public Mark first() {
        return first;
    }

    public List<Integer> moves() {
        return moves;
    }

    /** The side that moves next, if the game goes on. */
    public Mark turn() {
        return moves.size() % 2 == 0 ? first : first.other();
    }

    public @Nullable Mark at(int square) {
        return marks[square - 1];
    }

    public boolean isFree(int square) {
        return size().contains(square) && at(square) == null;
    }

    public List<Integer> freeSquares() {
        return IntStream.rangeClosed(1, size().squares())
                .filter(this::isFree)
                .boxed()
                .toList();
    }

    /** Every square of every winning line, ascending; empty while there is none. */
    public List<Integer> line() {
        return line;
    }

    public @Nullable Mark winner() {
        return line.isEmpty() ? null : turn().other();
    }

    public boolean isOver() {
        return !line.isEmpty() || moves.size() == size().squares();
    }

    /** Whether this mark on this free square would complete a line, whoever's turn it is. */
    public boolean wouldWin(Mark mark, int square) {
        return !linesThrough(square, mark).isEmpty();
    }

    /** Whether the last move made a line that is too long to win, and none that wins. */
    public boolean lastMoveOvershot() {
        return line.isEmpty()
                && !moves.isEmpty()
                && !linesThrough(moves.get(moves.size() - 1), turn().other(), run -> run > size().inARow())
                        .isEmpty();
    }

    /** One string per row, with a dot for a free square. */
    public List<String> rows() {
        List<String> rows = new ArrayList<>(size().rows());
        for (int row = 1; row <= size().rows(); row++) {
            StringBuilder text = new StringBuilder(size().columns());
            for (int column = 1; column <= size().columns(); column++) {
                Mark mark = at(size().square(row, column));
                text.append(mark == null ? "." : mark.name());
            }
            rows.add(text.toString());
        }
        return rows;
    }

    private List<Integer> linesThrough(int square, Mark mark) {
        return linesThrough(square, mark, rules::wins);
    }

    private List<Integer> linesThrough(int square, Mark mark, IntPredicate length) {
        int row = size().rowOf(square);
        int column = size().columnOf(square);
        SortedSet<Integer> squares = new TreeSet<>();
        for (int[] step : DIRECTIONS) {
            int behind = run(mark, row, column, -step[0], -step[1]);
            int ahead = run(mark, row, column, step[0], step[1]);
            if (length.test(behind + 1 + ahead)) {
                for (int offset = -behind; offset <= ahead; offset++) {
                    squares.add(size().square(row + offset * step[0], column + offset * step[1]));
                }
            }
        }
        return List.copyOf(squares);
    }

    private int run(Mark mark, int row, int column, int down, int right) {
        int length = 0;
        for (int r = row + down, c = column + right;
                size().contains(r, c) && at(size().square(r, c)) == mark;
                r += down, c += right) {
            length++;
        }
        return length;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board that
                && rules.equals(that.rules)
                && first == that.first
                && moves.equals(that.moves);
    }

    @Override
    public int hashCode() {
        return Objects.hash(rules, first, moves);
    }

    @Override
    public String toString() {
        return String.join("/", rows());
    }

    /** @deprecated Give the rules. */
    @Deprecated
    public static Board empty(Size size, Mark first) {
        return empty(new Rules(size), first);
    }

    /** @deprecated Give the rules. */
    @Deprecated
    public static Board after(Size size, Mark first, List<Integer> moves) {
        return after(new Rules(size), first, moves);
    }
}
