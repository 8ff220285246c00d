package dev.noughts.server.security;

import static java.util.Objects.requireNonNullElse;

import dev.noughts.embedded.SecretFile;
import dev.noughts.players.TokenHash;
import dev.noughts.server.settings.ServerSettings;
import dev.noughts.store.Database;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The operator's token. While there is none, the admin routes and the metrics do not exist. */
@Component
public final class AdminToken {
    private final @Nullable TokenHash hash;

    AdminToken(ServerSettings settings, Database database) {
        String token = requireNonNullElse(settings.adminToken(), "").strip();
        if (token.isEmpty() && database.embedded() != null) {
            token = SecretFile.readOrCreate(settings.dataFolder().resolve("admin-token"));
        }
        this.hash = token.isEmpty() ? null : TokenHash.of(token);
    }

    boolean exists() {
        return hash != null;
    }

    public boolean isIn(@Nullable String authorization) {
        return Bearers.tokenIn(authorization)
                .map(TokenHash::of)
                .filter(this::is)
                .isPresent();
    }

    // Hashes are compared, so the time that this takes says nothing about the token.
    boolean is(TokenHash presented) {
        return presented.equals(hash);
    }
}
