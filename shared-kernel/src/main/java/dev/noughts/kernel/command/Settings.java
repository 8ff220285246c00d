package dev.noughts.kernel.command;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.board.Size;
import org.jspecify.annotations.Nullable;

/** The rules, who opens, and the time allowed for each move, if any. */
public record Settings(Rules rules, Mark first, @Nullable Integer moveSeconds) {
    public static final int SHORTEST_CLOCK = 2;
    public static final int LONGEST_CLOCK = 604_800;

    public Settings {
        checkClock(moveSeconds);
    }

    public static void checkClock(@Nullable Integer moveSeconds) {
        if (moveSeconds != null && (moveSeconds < SHORTEST_CLOCK || moveSeconds > LONGEST_CLOCK)) {
            throw INVALID_REQUEST.because("moveSeconds must be from " + SHORTEST_CLOCK + " to " + LONGEST_CLOCK
                    + ", not " + moveSeconds + ". Leave it out for the default.");
        }
    }

    /** @deprecated Give the rules. */
    @Deprecated
    public Settings(Size size, Mark first, @Nullable Integer moveSeconds) {
        this(new Rules(size), first, moveSeconds);
    }

    public Size size() {
        return rules.size();
    }
}
