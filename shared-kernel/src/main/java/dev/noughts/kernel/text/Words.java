package dev.noughts.kernel.text;

import java.util.Locale;
import java.util.Optional;

/** Spells an enum constant as the API and the log do: {@code FULL_BOARD} is {@code full-board}. */
public final class Words {
    private Words() {}

    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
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
}
