package dev.noughts.kernel.fairplay;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Which key acted, and why. Its name is kept, as a key can be revoked. */
public record Attribution(
        String key, String keyName, @Nullable String reason) {
    private static final int LONGEST_REASON = 500;
    private static final Pattern NOT_TEXT = Pattern.compile("[\\x00\\p{Cs}]");

    public Attribution {
        if (reason != null && reason.isBlank()) {
            throw INVALID_REQUEST.because("reason is empty. Say why.");
        }
        if (reason != null && reason.codePointCount(0, reason.length()) > LONGEST_REASON) {
            throw INVALID_REQUEST.because("reason is too long. Use at most " + LONGEST_REASON + " characters.");
        }
        if (reason != null && NOT_TEXT.matcher(reason).find()) {
            throw INVALID_REQUEST.because("reason has a NUL, or half a character, in it. Remove that.");
        }
    }
}
