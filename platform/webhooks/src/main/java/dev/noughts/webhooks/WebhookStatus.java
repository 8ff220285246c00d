package dev.noughts.webhooks;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A webhook as the API shows it: with neither its secret nor the credentials in its address. */
public record WebhookStatus(
        UUID id,
        String url,
        boolean paused,
        int backlog,
        @Nullable String lastError) {}
