package dev.noughts.server.security;

import static dev.noughts.kernel.refusal.RefusalCode.UNAUTHENTICATED;
import static java.util.Objects.requireNonNullElseGet;

import dev.noughts.command.bus.Creations;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.keys.ServiceKeys;
import dev.noughts.players.ExternalPlayers;
import dev.noughts.players.Token;
import dev.noughts.players.TokenHash;
import dev.noughts.players.Tokens;
import dev.noughts.server.jwt.JwtUser;
import dev.noughts.server.jwt.Jwts;
import dev.noughts.server.settings.ServerSettings;
import java.util.Optional;
import java.util.UUID;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;

/** The one place that finds out whose a token is, for requests and sockets alike. */
@Component
public record Bearers(
        AdminToken adminToken,
        Tokens tokens,
        ServiceKeys keys,
        Jwts jwts,
        ExternalPlayers externalPlayers,
        Creations creations,
        ServerSettings settings) {
    private static final String SCHEME = "Bearer ";
    private static final String ATTRIBUTE = Bearer.class.getName();

    /** The token in an Authorization header, right or wrong. Another scheme's credentials are none. */
    static Optional<String> tokenIn(@Nullable String header) {
        return StringUtils.startsWithIgnoreCase(header, SCHEME)
                ? Optional.of(header.substring(SCHEME.length()).strip())
                : Optional.empty();
    }

    /** It is looked up once, and then stays with the request. */
    public Bearer of(Request request) {
        return requireNonNullElseGet((Bearer) request.getAttribute(ATTRIBUTE), () -> {
            Bearer bearer = tokenIn(request.getHeaders().get(HttpHeader.AUTHORIZATION))
                    .map(this::of)
                    .orElseGet(this::nobody);
            request.setAttribute(ATTRIBUTE, bearer);
            return bearer;
        });
    }

    /** A JWT's first use creates its player. */
    public Bearer of(String token) {
        TokenHash hash = TokenHash.of(token);
        if (adminToken.is(hash)) {
            return Operator.ADMIN;
        }
        // A token that a client has brought may look like a JWT, so the players come before any new one.
        return jwts.remembered(hash)
                .<Bearer>map(user -> signIn(user, hash))
                .or(() -> tokens.owner(hash).map(player -> new Caller(player, hash, null)))
                .orElseGet(() -> Jwts.looksLikeOne(token) ? ofJwt(token, hash) : ofKey(hash));
    }

    /** The same bearer, or a stranger once their token has stopped working. It creates nobody. */
    public Bearer again(Caller caller) {
        JwtUser user = caller.user();
        if (user != null && jwts.hasExpired(user)) {
            return new Stranger("The JWT expired at " + user.expires() + ".");
        }
        Optional<PlayerId> player = user == null ? tokens.owner(caller.token()) : externalPlayers.find(user.id());
        return player.equals(Optional.of(caller.id())) ? caller : nobody();
    }

    public Stranger nobody() {
        return new Stranger(
                settings.registration() == ServerSettings.Registration.OPEN
                        ? "POST /api/v1/players gives you one."
                        : "Sign in, or ask the operator for one.");
    }

    private Bearer ofKey(TokenHash hash) {
        return keys.withToken(hash)
                .<Bearer>map(key -> new Operator(key.id().toString(), key.name(), key.scopes()))
                .orElseGet(this::nobody);
    }

    private Bearer ofJwt(String token, TokenHash hash) {
        try {
            return signIn(jwts.check(token), hash);
        } catch (Refusal refusal) {
            if (refusal.code() != UNAUTHENTICATED) {
                throw refusal;
            }
            return new Stranger(refusal.detail());
        }
    }

    private Caller signIn(JwtUser user, TokenHash hash) {
        return new Caller(externalPlayers.find(user.id()).orElseGet(() -> enrol(user)), hash, user);
    }

    private PlayerId enrol(JwtUser user) {
        // Else each of their requests would cost a commit.
        externalPlayers.requireWelcome(user.id());
        // Nobody learns this token. It makes an account like any other, whose token an operator can replace.
        Token unused = Token.from(Optional.empty());
        Creations.Created created = creations.once(
                Optional.empty(),
                () -> UUID.fromString(externalPlayers
                        .enrol(user.id(), user.name(), false, unused)
                        .value()));
        return new PlayerId(created.id().toString());
    }
}
