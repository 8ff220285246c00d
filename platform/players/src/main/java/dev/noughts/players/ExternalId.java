package dev.noughts.players;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;

import java.util.regex.Pattern;

/** What another application calls a player. It is compared exactly. */
public record ExternalId(String text) {
    // 255 is OpenID Connect's limit for a subject.
    private static final Pattern FIT = Pattern.compile("[^\\p{Cc}\\p{Cs}]{1,255}");

    /** Reads one; a refusal speaks of {@code field}. */
    public static ExternalId parse(String field, String given) {
        if (!FIT.matcher(given).matches() || !given.equals(given.strip())) {
            throw INVALID_REQUEST.because(
                    field + " must be 1 to 255 characters, with no control character and no space at either end.");
        }
        return new ExternalId(given);
    }
}
