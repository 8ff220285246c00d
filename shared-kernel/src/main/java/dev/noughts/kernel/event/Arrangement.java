package dev.noughts.kernel.event;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;

import dev.noughts.kernel.identity.TournamentId;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What sets a game apart that a service arranged for its players. The tag is the service's own label, kept as given. */
public record Arrangement(@Nullable String tag, @Nullable TournamentRound round) {
    private static final int LONGEST_TAG = 64;
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}]");

    /** Where a tournament's game belongs. */
    public record TournamentRound(TournamentId tournament, int number) {}

    public Arrangement(@Nullable String tag) {
        this(tag, null);
    }

    public Arrangement {
        if (tag != null && tag.codePointCount(0, tag.length()) > LONGEST_TAG) {
            throw INVALID_REQUEST.because("tag is too long. Use at most " + LONGEST_TAG + " characters.");
        }
        if (tag != null && UNPRINTABLE.matcher(tag).find()) {
            throw INVALID_REQUEST.because("tag has a control character, or half a character, in it. Remove that.");
        }
    }
}
