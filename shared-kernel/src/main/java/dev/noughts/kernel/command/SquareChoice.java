package dev.noughts.kernel.command;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;
import static dev.noughts.kernel.refusal.RefusalCode.SQUARE_OFF_BOARD;
import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.board.Size;
import org.jspecify.annotations.Nullable;

/** A square as a player named it: by number, by row and column, or both. Only a board can say which one that is. */
public record SquareChoice(
        @Nullable Integer square,
        @Nullable Integer row,
        @Nullable Integer column) {
    public SquareChoice {
        if ((row == null) != (column == null)) {
            throw INVALID_REQUEST.because("row and column go together: add " + (row == null ? "row." : "column."));
        }
        if (square == null && row == null) {
            throw INVALID_REQUEST.because("Name a square, or a row and a column.");
        }
    }

    public static SquareChoice of(int square) {
        return new SquareChoice(square, null, null);
    }

    /** The square's number on a board of this size. */
    public int on(Size size) {
        if (row == null || column == null) {
            int number = requireNonNull(square);
            if (!size.contains(number)) {
                throw SQUARE_OFF_BOARD.because(
                        "There is no square " + number + ". Choose one from 1 to " + size.squares() + ".");
            }
            return number;
        }
        if (square != null && !(size.contains(row, column) && square == size.square(row, column))) {
            throw INVALID_REQUEST.because(
                    "square " + square + " is not row " + row + ", column " + column + ". Give one or the other.");
        }
        if (!size.contains(row, column)) {
            throw SQUARE_OFF_BOARD.because(
                    "Row " + row + ", column " + column + " is off the board. Rows run from 1 to " + size.rows()
                            + " and columns from 1 to " + size.columns() + ".");
        }
        return size.square(row, column);
    }
}
