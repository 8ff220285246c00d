package dev.noughts.kernel.record;

import dev.noughts.kernel.board.Rule;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * What the reader of a file says of its games. It counts only where a record is silent.
 *
 * @param optionPrefix what goes before an option's name in a message, such as {@code --}
 */
public record Givens(@Nullable Size size, @Nullable Rule rule, String optionPrefix) {
    /** What a record may leave open. */
    public enum Gap {
        SIZE,
        RULE
    }

    String option(Gap gap) {
        return "the option " + optionPrefix + Words.of(gap);
    }
}
