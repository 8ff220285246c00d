package dev.noughts.server.request;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.kernel.refusal.RefusalCode;
import dev.noughts.kernel.text.Words;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads one named value, from a body or a query string alike. */
public final class Values {
    private static final Pattern NUMBER = Pattern.compile("[+-]?\\d{1,40}(\\.\\d{1,40})?([eE][+-]?\\d{1,4})?");

    private enum Flag {
        TRUE,
        FALSE
    }

    private Values() {}

    public static boolean flag(String name, String text) {
        return word(name, text, Flag.class) == Flag.TRUE;
    }

    public static int wholeNumber(String name, String text) {
        return (int) wholeNumber(name, text, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    public static long wholeNumber(String name, String text, long least, long most) {
        BigDecimal number = NUMBER.matcher(text.strip()).matches() ? new BigDecimal(text.strip()) : null;
        if (number == null || number.stripTrailingZeros().scale() > 0) {
            throw INVALID_REQUEST.because(name + " must be a whole number, not " + Words.quote(text) + ".");
        }
        if (number.compareTo(BigDecimal.valueOf(least)) < 0 || number.compareTo(BigDecimal.valueOf(most)) > 0) {
            throw INVALID_REQUEST.because(
                    name + " must be from " + least + " to " + most + ", not " + Words.quote(text) + ".");
        }
        return number.longValue();
    }

    /** "Round Robin" and "round_robin" are read as "round-robin". */
    public static <E extends Enum<E>> E word(String name, String text, Class<E> type) {
        return Words.parse(type, text.strip().replace(' ', '-').replace('_', '-'))
                .orElseThrow(() -> {
                    String allowed = Arrays.stream(type.getEnumConstants())
                            .map(constant -> constant instanceof Mark ? constant.name() : Words.of(constant))
                            .collect(Collectors.joining(", "));
                    return INVALID_REQUEST.because(
                            name + " must be one of " + allowed + ", not " + Words.quote(text) + ".");
                });
    }

    /** In one spelling, so that a repeat under an idempotency key is known however it was written. */
    public static String playerId(String typed) {
        return typed.strip().toLowerCase(Locale.ROOT);
    }

    /** An idempotency key, with or without the quotes that its specification asks for. */
    public static String key(String text) {
        return text.length() >= 2 && text.startsWith("\"") && text.endsWith("\"")
                ? text.substring(1, text.length() - 1)
                : text;
    }

    public static GameId gameId(String text) {
        return GameId.parse(text.strip())
                .orElseThrow(() ->
                        RefusalCode.NOT_FOUND.because("There is no game " + Words.quote(text) + ". Check the id."));
    }

    public static TournamentId tournamentId(String text) {
        return TournamentId.parse(text.strip())
                .orElseThrow(() -> RefusalCode.NOT_FOUND.because(
                        "There is no tournament " + Words.quote(text) + ". Check the id."));
    }
}
