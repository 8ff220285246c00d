package dev.noughts.server.security;

import static dev.noughts.kernel.refusal.RefusalCode.UNAUTHENTICATED;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.players.TokenHash;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.util.StringUtils;

/** The player whose token came with the request. */
public record Caller(PlayerId id, TokenHash token) {
    private static final String SCHEME = "Bearer ";

    public static Optional<Caller> present() {
        Authentication authentication = SecurityContextHolder.getContext().getAuthentication();
        return authentication != null && authentication.getPrincipal() instanceof Caller caller
                ? Optional.of(caller)
                : Optional.empty();
    }

    public static Caller required() {
        return present().orElseThrow(Caller::unknown);
    }

    /** The token in an Authorization header, right or wrong. Another scheme's credentials are none. */
    public static Optional<TokenHash> tokenIn(@Nullable String header) {
        return StringUtils.startsWithIgnoreCase(header, SCHEME)
                ? Optional.of(TokenHash.of(header.substring(SCHEME.length()).strip()))
                : Optional.empty();
    }

    static Refusal unknown() {
        return UNAUTHENTICATED.because("This needs a player's current token, sent as \"Authorization: Bearer TOKEN\"."
                + " POST /api/v1/players gives you one.");
    }
}
