package dev.noughts.kernel.text;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Words as they are spelt outside Java: {@code FULL_BOARD} is {@code full-board}. */
public final class Words {
    private static final int LONGEST_QUOTE = 40;
    // Each event and row that is read or written spells several.
    private static final Map<Enum<?>, String> SPELT = new ConcurrentHashMap<>();

    private Words() {}

    public static String of(Enum<?> constant) {
        return SPELT.computeIfAbsent(
                constant, first -> first.name().toLowerCase(Locale.ROOT).replace('_', '-'));
    }

    /** The constant with this spelling, in any letter case and with any outer spaces. */
    public static <E extends Enum<E>> Optional<E> parse(Class<E> type, String word) {
        String bare = word.strip();
        for (E constant : type.getEnumConstants()) {
            if (of(constant).equalsIgnoreCase(bare)) {
                return Optional.of(constant);
            }
        }
        return Optional.empty();
    }

    /** A user's text, made short and printable enough to repeat in a message. */
    public static String quote(String text) {
        StringBuilder shown = new StringBuilder("\"");
        text.codePoints().limit(LONGEST_QUOTE).forEach(c -> shown.appendCodePoint(isPrintable(c) ? c : '?'));
        return shown + (text.codePointCount(0, text.length()) > LONGEST_QUOTE ? "…\"" : "\"");
    }

    private static boolean isPrintable(int c) {
        int type = Character.getType(c);
        return type != Character.CONTROL && type != Character.FORMAT && type != Character.SURROGATE;
    }
}
