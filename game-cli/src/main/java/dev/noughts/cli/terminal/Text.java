package dev.noughts.cli.terminal;

import java.util.regex.Pattern;
import org.jline.utils.WCWidth;

/**
 * One line of styled text. Characters that a terminal would obey rather than show are replaced on the way in, so it
 * does not matter whether they came from a server, a file or the command line.
 */
public final class Text {
    public static final Text EMPTY = new Text("", "");

    /** Controls, line breaks, and the characters that reorder the rest of a line. */
    static final Pattern UNSAFE = Pattern.compile("[\\p{Cc}\\p{Cs}\\u2028-\\u202E\\u2066-\\u2069]");

    private static final Pattern GRAPHEME = Pattern.compile("\\X");

    private final String plain;
    private final String coloured;

    private Text(String plain, String coloured) {
        this.plain = plain;
        this.coloured = coloured;
    }

    public static Text of(String text) {
        return of(TextStyle.PLAIN, text);
    }

    public static Text of(TextStyle style, String text) {
        String safe = UNSAFE.matcher(text).replaceAll("\uFFFD");
        return new Text(safe, style.paint(safe));
    }

    public Text plus(Text more) {
        return new Text(plain + more.plain, coloured + more.coloured);
    }

    public Text plus(String more) {
        return plus(of(more));
    }

    public Text plus(TextStyle style, String more) {
        return plus(of(style, more));
    }

    /** The columns it fills: two for most East Asian characters and emoji, none for an accent. */
    public int width() {
        return GRAPHEME.matcher(plain)
                .results()
                .mapToInt(grapheme -> Math.max(0, WCWidth.wcwidthForGraphemeCluster(grapheme.group(), 0)))
                .sum();
    }

    String render(boolean colour) {
        return colour ? coloured : plain;
    }

    @Override
    public String toString() {
        return plain;
    }
}
