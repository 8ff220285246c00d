package dev.noughts.kernel.board;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The shape of a board, and how many marks in a row win on it. */
public record Size(int rows, int columns, int inARow) {
    public static final int SHORTEST_SIDE = 3;
    public static final int LONGEST_SIDE = 20;
    public static final Size CLASSIC = new Size(3, 3, 3);

    private static final Pattern WRITTEN = Pattern.compile("(\\d{1,4}) *[xX×] *(\\d{1,4}) *[xX×] *(\\d{1,4})");

    public Size {
        requireUpTo("rows", rows, LONGEST_SIDE);
        requireUpTo("columns", columns, LONGEST_SIDE);
        requireUpTo("inARow", inARow, Math.max(rows, columns));
    }

    /** Reads the form that {@link #toString()} writes, such as {@code 15x15x5}. */
    public static Size parse(String text) {
        Matcher parts = WRITTEN.matcher(text.strip());
        if (!parts.matches()) {
            throw INVALID_REQUEST.because("Write size as rows x columns x in a row, such as 3x3x3 or 15x15x5.");
        }
        return new Size(
                Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)), Integer.parseInt(parts.group(3)));
    }

    public int squares() {
        return rows * columns;
    }

    public boolean contains(int square) {
        return square >= 1 && square <= squares();
    }

    public boolean contains(int row, int column) {
        return row >= 1 && row <= rows && column >= 1 && column <= columns;
    }

    public int square(int row, int column) {
        return (row - 1) * columns + column;
    }

    public int rowOf(int square) {
        return (square - 1) / columns + 1;
    }

    public int columnOf(int square) {
        return (square - 1) % columns + 1;
    }

    @Override
    public String toString() {
        return rows + "x" + columns + "x" + inARow;
    }

    private static void requireUpTo(String field, int value, int most) {
        if (value < SHORTEST_SIDE || value > most) {
            throw INVALID_REQUEST.because(
                    "size." + field + " must be from " + SHORTEST_SIDE + " to " + most + ", not " + value + ".");
        }
    }
}
