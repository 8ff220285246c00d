package dev.noughts.kernel.command;

import dev.noughts.kernel.identity.PlayerId;
import java.util.Arrays;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * What a player asks for, and may ask for again under the same idempotency key. Stored keys are compared with its scope
 * and its meaning for ever, so neither may change.
 */
public interface PlayerRequest {
    PlayerId player();

    /** A player's key in another scope is another key. */
    String scope();

    /** The values that make two requests the same one, however each was written. */
    String meaning();

    static String lines(@Nullable Object... values) {
        StringJoiner lines = new StringJoiner("\n");
        Arrays.asList(values).forEach(value -> lines.add(Objects.toString(value, "")));
        return lines.toString();
    }
}
