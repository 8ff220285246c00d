package dev.noughts.kernel.fairplay;

import org.jspecify.annotations.Nullable;

/** Which key acted, and why. Its name is kept, as a key can be revoked. */
public record Attribution(
        String key, String keyName, @Nullable String reason) {}
