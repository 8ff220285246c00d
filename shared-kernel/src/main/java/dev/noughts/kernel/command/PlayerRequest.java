package dev.noughts.kernel.command;

import dev.noughts.kernel.identity.PlayerId;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Collectors;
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
        return Arrays.stream(values).map(value -> Objects.toString(value, "")).collect(Collectors.joining("\n"));
    }
}
