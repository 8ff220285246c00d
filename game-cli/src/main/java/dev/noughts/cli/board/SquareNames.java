package dev.noughts.cli.board;

import dev.noughts.kernel.board.Size;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How squares are written: by number on a small board, by column letter and row number on a large one. */
public final class SquareNames {
    private static final int MOST_NUMBERED = 49;
    private static final Pattern NUMBER = Pattern.compile("(\\d{1,6})\\.?");
    private static final Pattern ROW_AND_COLUMN = Pattern.compile("\\(? *(\\d{1,6})(?: *[,;] *| +)(\\d{1,6}) *\\)?");
    private static final Pattern COORDINATE = Pattern.compile("(?<column>[a-z])[ ,]*(?<row>\\d{1,6})");
    private static final Pattern REVERSED = Pattern.compile("(?<row>\\d{1,6})[ ,]*(?<column>[a-z])");

    private SquareNames() {}

    /** The square that was typed, if it is on this board. */
    public static OptionalInt parse(Size size, String typed) {
        String text = Normalizer.normalize(typed, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replace('\t', ' ')
                .strip();
        Matcher number = NUMBER.matcher(text);
        if (number.matches()) {
            int square = Integer.parseInt(number.group(1));
            return size.contains(square) ? OptionalInt.of(square) : OptionalInt.empty();
        }
        Matcher pair = ROW_AND_COLUMN.matcher(text);
        if (pair.matches()) {
            return at(size, Integer.parseInt(pair.group(1)), Integer.parseInt(pair.group(2)));
        }
        for (Pattern form : List.of(COORDINATE, REVERSED)) {
            Matcher place = form.matcher(text);
            if (place.matches()) {
                int column = place.group("column").charAt(0) - 'a' + 1;
                return at(size, Integer.parseInt(place.group("row")), column);
            }
        }
        return OptionalInt.empty();
    }

    /** A square as the board labels it. */
    public static String name(Size size, int square) {
        return isNumbered(size) ? Integer.toString(square) : letter(size.columnOf(square)) + size.rowOf(square);
    }

    /** The ways to name a square of this board, for someone who has not found one. */
    public static String allowed(Size size) {
        return (isNumbered(size) ? "a square from " : "a coordinate from ") + name(size, 1) + " to "
                + name(size, size.squares()) + ", a row and column (2 3)";
    }

    static boolean isNumbered(Size size) {
        return size.squares() <= MOST_NUMBERED && size.columns() <= 12;
    }

    static String letter(int column) {
        return Character.toString('a' + column - 1);
    }

    private static OptionalInt at(Size size, int row, int column) {
        return size.contains(row, column) ? OptionalInt.of(size.square(row, column)) : OptionalInt.empty();
    }
}
