package dev.noughts.cli.gomocup;

import java.io.IOException;
import java.io.Reader;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One line from either end: a word in any case, and perhaps more. */
public record ProtocolLine(String text) {
    private static final int LONGEST = 500;
    private static final int BYTE_ORDER_MARK = 0xFEFF;

    /** The next line that is not blank, or null at the end. Any of CR and LF ends one, and a long one is cut. */
    public static @Nullable ProtocolLine read(Reader input) throws IOException {
        StringBuilder line = new StringBuilder();
        for (int next = input.read(); next >= 0; next = input.read()) {
            if ((next == '\r' || next == '\n') && !line.isEmpty()) {
                break;
            }
            boolean leading = line.isEmpty() && (Character.isWhitespace(next) || next == BYTE_ORDER_MARK);
            if (!leading && line.length() < LONGEST) {
                line.append((char) next);
            }
        }
        return line.isEmpty() ? null : new ProtocolLine(line.toString().strip());
    }

    /** The first word, in capitals. */
    public String word() {
        return text.substring(0, endOfWord()).toUpperCase(Locale.ROOT);
    }

    public String rest() {
        return text.substring(endOfWord()).strip();
    }

    private int endOfWord() {
        int end = 0;
        while (end < text.length() && !Character.isWhitespace(text.charAt(end))) {
            end++;
        }
        return end;
    }
}
