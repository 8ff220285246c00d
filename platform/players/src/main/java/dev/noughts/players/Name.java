package dev.noughts.players;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;
import static dev.noughts.kernel.refusal.RefusalCode.NAME_TAKEN;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.UnicodeSet;
import dev.noughts.log.Sha256;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A name as it was given, and the folded form by which two names count as the same. ICU supplies the Unicode data, so
 * that the folded form does not depend on the JDK.
 */
public record Name(String text, String folded) {
    private static final int MOST_CHARACTERS = 32;
    private static final int MOST_BYTES = 1024;
    private static final UnicodeSet SPACE = new UnicodeSet("[:White_Space:]").freeze();
    private static final UnicodeSet FORBIDDEN =
            new UnicodeSet("[[:Cc:][:Cs:][:Zl:][:Zp:][\\u202A-\\u202E\\u2066-\\u2069]]").freeze();
    private static final UnicodeSet INVISIBLE =
            new UnicodeSet("[[:Default_Ignorable_Code_Point:][\\u2800\\uFFF9-\\uFFFB\\U0001D159]]").freeze();
    private static final UnicodeSet NOTHING_TO_SEE = new UnicodeSet("[[:White_Space:][:Mn:][:Me:][:Cf:]]").freeze();
    // As folded. It covers the levels that the computer may get later.
    private static final Pattern RESERVED = Pattern.compile(fold(Player.DELETED) + "|computer \\([a-z]+\\)");
    private static final Pattern RESERVED_SHAPE =
            Pattern.compile(Look.shapeOf(Player.DELETED) + "|" + Look.shapeOf("computer") + " \\([a-z]+\\)");

    /** Reads a name; a refusal speaks of {@code field}. */
    public static Name parse(String field, String given) {
        String text = trim(given);
        if (text.getBytes(UTF_8).length > MOST_BYTES || characters(text) > MOST_CHARACTERS) {
            throw INVALID_REQUEST.because(field + " is too long. Use at most " + MOST_CHARACTERS + " characters.");
        }
        if (FORBIDDEN.containsSome(text)) {
            throw INVALID_REQUEST.because(field + " has a control or direction-override character in it. Remove that.");
        }
        String folded = fold(text);
        if (NOTHING_TO_SEE.containsAll(folded)) {
            throw INVALID_REQUEST.because(field + " needs at least one visible character.");
        }
        return new Name(text, folded);
    }

    /** What can be kept of a name whose owner cannot be asked for a better one. Empty if nothing can. */
    public static Optional<Name> nearest(String given) {
        StringBuilder allowed = new StringBuilder();
        given.codePoints()
                .map(c -> FORBIDDEN.contains(c) && SPACE.contains(c) ? ' ' : c)
                .filter(c -> !FORBIDDEN.contains(c))
                .forEach(allowed::appendCodePoint);
        String text = shortened(trim(allowed.toString()), 0);
        return Optional.of(new Name(text, fold(text))).filter(name -> !NOTHING_TO_SEE.containsAll(name.folded));
    }

    static Name stored(String text) {
        return new Name(text, fold(text));
    }

    /** For a namesake. The name gives way to the number if both do not fit. */
    Name numbered(long number) {
        String suffix = " " + number;
        return parse("name", shortened(text, suffix.length()) + suffix);
    }

    boolean isReserved() {
        return RESERVED.matcher(folded).matches();
    }

    boolean imitatesReserved() {
        return Look.allOf(this).stream()
                .anyMatch(look ->
                        !look.isLatin() && RESERVED_SHAPE.matcher(look.shape()).matches());
    }

    /** This name, unless it is one that nobody may take. */
    public Name unreserved() {
        if (isReserved()) {
            throw NAME_TAKEN.because("That name is reserved. Choose another.");
        }
        return this;
    }

    /** What the database compares. Folding can lengthen a name past what an index holds, so it is hashed. */
    public byte[] key() {
        return Sha256.of(folded);
    }

    static String fold(String text) {
        return tidy(Normalizer2.getNFKCCasefoldInstance().normalize(withoutInvisibles(text)));
    }

    /** What a reader sees of it. */
    static String visible(String text) {
        return tidy(withoutInvisibles(text));
    }

    private static String withoutInvisibles(String text) {
        StringBuilder visible = new StringBuilder();
        text.codePoints().filter(c -> !INVISIBLE.contains(c)).forEach(visible::appendCodePoint);
        return visible.toString();
    }

    /** A page shows a run of spaces as one, so the rest of them are invisible too. */
    private static String tidy(String text) {
        return trim(text).replaceAll(" +", " ");
    }

    private static String trim(String text) {
        int start = SPACE.span(text, UnicodeSet.SpanCondition.SIMPLE);
        return text.substring(start, Math.max(start, SPACE.spanBack(text, UnicodeSet.SpanCondition.SIMPLE)));
    }

    /** As many whole characters as leave room for this many of one byte. */
    private static String shortened(String text, int room) {
        BreakIterator boundaries = BreakIterator.getCharacterInstance(Locale.ROOT);
        boundaries.setText(text);
        String kept = "";
        for (int count = room; count < MOST_CHARACTERS && boundaries.next() != BreakIterator.DONE; count++) {
            String longer = text.substring(0, boundaries.current());
            if (longer.getBytes(UTF_8).length + room > MOST_BYTES) {
                break;
            }
            kept = longer;
        }
        return trim(kept);
    }

    private static int characters(String text) {
        BreakIterator boundaries = BreakIterator.getCharacterInstance(Locale.ROOT);
        boundaries.setText(text);
        int count = 0;
        while (boundaries.next() != BreakIterator.DONE) {
            count++;
        }
        return count;
    }
}
