package dev.noughts.cli.gomocup;

import dev.noughts.kernel.board.Size;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A square as the protocol names it: column, then row, both from 0. It need not be on the board. */
public record Coordinates(long x, long y) {
    /** The only length of line that the protocol knows. */
    public static final int IN_A_ROW = 5;

    private static final Pattern WRITTEN = Pattern.compile("(-?\\d{1,18})\\s*,\\s*(-?\\d{1,18})");

    public static Optional<Coordinates> parse(String text) {
        Matcher pair = WRITTEN.matcher(text.strip());
        return pair.matches()
                ? Optional.of(new Coordinates(Long.parseLong(pair.group(1)), Long.parseLong(pair.group(2))))
                : Optional.empty();
    }

    public static Coordinates of(Size size, int square) {
        return new Coordinates(size.columnOf(square) - 1L, size.rowOf(square) - 1L);
    }

    public boolean isOn(Size size) {
        return x >= 0 && x < size.columns() && y >= 0 && y < size.rows();
    }

    /** Its number on a board that it is on. */
    public int square(Size size) {
        return size.square((int) y + 1, (int) x + 1);
    }

    @Override
    public String toString() {
        return x + "," + y;
    }
}
