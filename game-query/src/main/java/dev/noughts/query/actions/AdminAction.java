package dev.noughts.query.actions;

import dev.noughts.kernel.fairplay.Attribution;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Which key changed what, when and why. */
public record AdminAction(
        Instant at,
        String key,
        String keyName,
        String action,
        @Nullable String target,
        @Nullable String reason) {
    AdminAction(Instant at, Attribution by, String action, Object target) {
        this(at, by.key(), by.keyName(), action, target.toString(), by.reason());
    }
}
