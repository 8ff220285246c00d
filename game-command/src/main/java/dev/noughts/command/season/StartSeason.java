package dev.noughts.command.season;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;

import dev.noughts.kernel.fairplay.Attribution;
import dev.noughts.kernel.fairplay.SeasonStarted;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Ends the current season and starts the next, which is named by its number unless it has a name. */
public record StartSeason(@Nullable String name, Attribution by) {
    private static final int LONGEST_NAME = 64;
    private static final Pattern UNPRINTABLE =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

    /** {@code isNew} is false for a repeat. */
    public record Started(SeasonStarted season, boolean isNew) {}

    public StartSeason {
        if (name != null && name.codePointCount(0, name.length()) > LONGEST_NAME) {
            throw INVALID_REQUEST.because("name is too long. Use at most " + LONGEST_NAME + " characters.");
        }
        if (name != null && UNPRINTABLE.matcher(name).find()) {
            throw INVALID_REQUEST.because("name has a control or direction-override character in it. Remove that.");
        }
    }
}
