package dev.noughts.kernel.record;

import dev.noughts.kernel.board.Rule;
import dev.noughts.kernel.board.Rules;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules that records name: in words, within a Gomocup tournament's title, or by the Gomocup protocol's number. */
enum RuleName {
    /** Black needs exactly five and has forbidden moves; white wins with five or more. */
    RENJU("Renju", "renju|^[24]$", null),
    /** A five that is blocked at both ends does not win. */
    CARO("Caro", "caro|^[89]$", null),
    FREESTYLE("Freestyle", "free|fastgame|^0$", Rule.FREE),
    STANDARD("Standard", "standard|exact|^1$", Rule.EXACT);

    static final int USUAL_LINE = 5;
    private static final int SHORTEST_SIDE_FOR_FIVE = 9;
    private static final Pattern LINE = Pattern.compile("\\b(\\d{1,2}) in a row");

    private final String title;
    private final Pattern spellings;
    private final @Nullable Rule rule;

    RuleName(String title, String spellings, @Nullable Rule rule) {
        this.title = title;
        this.spellings = Pattern.compile(spellings);
        this.rule = rule;
    }

    static @Nullable RuleName in(String text) {
        String plain = text.strip().toLowerCase(Locale.ROOT);
        return Stream.of(values())
                .filter(name -> name.spellings.matcher(plain).find())
                .findFirst()
                .orElse(null);
    }

    /** The length of a winning line, where {@link #describe} has written it. */
    static @Nullable Integer lineIn(String text) {
        Matcher line = LINE.matcher(text);
        return line.find() ? Integer.valueOf(line.group(1)) : null;
    }

    /** Whether five in a row goes without saying. Smaller boards are often played to three or four. */
    static boolean impliesFive(int rows, int columns) {
        return Math.max(rows, columns) >= SHORTEST_SIDE_FOR_FIVE;
    }

    /** No format has a place for the length of a line, so an unusual one follows the rule's name. */
    static String describe(Rules rules) {
        int line = rules.size().inARow();
        boolean usual = line == USUAL_LINE
                && impliesFive(rules.size().rows(), rules.size().columns());
        return (rules.rule() == Rule.EXACT ? STANDARD : FREESTYLE).title + (usual ? "" : " (" + line + " in a row)");
    }

    String title() {
        return title;
    }

    /** Null if it is not played here. */
    @Nullable
    Rule rule() {
        return rule;
    }
}
