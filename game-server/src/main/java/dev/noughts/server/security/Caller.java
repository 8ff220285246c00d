package dev.noughts.server.security;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.players.TokenHash;
import dev.noughts.server.jwt.JwtUser;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.context.SecurityContextHolder;

/** The player whose token came with the request. There is a {@code user} if that is a JWT. */
public record Caller(PlayerId id, TokenHash token, @Nullable JwtUser user) implements Bearer {
    public static Optional<Caller> present() {
        Authentication authentication = SecurityContextHolder.getContext().getAuthentication();
        return authentication != null && authentication.getPrincipal() instanceof Caller caller
                ? Optional.of(caller)
                : Optional.empty();
    }

    /** For a route that {@link SecurityConfiguration} keeps for players. */
    public static Caller required() {
        return present().orElseThrow();
    }
}
