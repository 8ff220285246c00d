package dev.noughts.server.jwt;

import static dev.noughts.kernel.refusal.RefusalCode.UNAUTHENTICATED;
import static dev.noughts.kernel.refusal.RefusalCode.UNAVAILABLE;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.nimbusds.jose.KeySourceException;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.log.work.Failures;
import dev.noughts.players.ExternalId;
import dev.noughts.players.Name;
import dev.noughts.players.TokenHash;
import dev.noughts.server.settings.ProviderSettings;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.security.oauth2.core.OAuth2Error;
import org.springframework.security.oauth2.jwt.Jwt;
import org.springframework.security.oauth2.jwt.JwtDecoder;
import org.springframework.security.oauth2.jwt.JwtException;
import org.springframework.security.oauth2.jwt.JwtValidationException;
import org.springframework.stereotype.Component;

/** Checks JWTs. One that passes is remembered for a minute, since its signature costs more than a move. */
@Component
public final class Jwts implements AutoCloseable {
    private static final Pattern SHAPE = Pattern.compile("e[\\w=-]+\\.[\\w=-]+\\.[\\w=-]*");

    private final InstantSource clock;
    private final @Nullable ProviderKeys keys;
    private final @Nullable JwtDecoder decoder;
    private final Cache<TokenHash, JwtUser> passed = Caffeine.newBuilder()
            .maximumSize(20_000)
            .expireAfterWrite(Duration.ofMinutes(1))
            .executor(Runnable::run)
            .build();

    Jwts(ProviderSettings provider, Failures failures, @Qualifier("wallClock") InstantSource clock) {
        this.clock = clock;
        String issuer = provider.issuerUri();
        if (issuer == null) {
            this.keys = null;
            this.decoder = null;
        } else {
            ProviderKeys source = new ProviderKeys(new Discovery(issuer, provider.jwkSetUri()), failures);
            this.keys = source;
            this.decoder = JwtRules.decoder(source, issuer, provider.audiences(), clock);
        }
    }

    public static boolean looksLikeOne(String token) {
        return SHAPE.matcher(token).matches();
    }

    /** The user of a JWT that has passed lately, and has not expired since. */
    public Optional<JwtUser> remembered(TokenHash token) {
        return Optional.ofNullable(passed.getIfPresent(token)).filter(user -> !hasExpired(user));
    }

    /** Refuses it as {@code unauthenticated}, or as {@code unavailable} if it cannot be checked now. */
    public JwtUser check(String token) {
        Jwt jwt = decode(token);
        JwtUser user = new JwtUser(subject(jwt), name(jwt), requireNonNull(jwt.getExpiresAt()));
        if (hasExpired(user)) {
            throw refused("it expired at " + user.expires());
        }
        passed.put(TokenHash.of(token), user);
        return user;
    }

    public boolean hasExpired(JwtUser user) {
        return !clock.instant().isBefore(user.expires());
    }

    @Scheduled(fixedDelay = 500)
    void keepKeysFresh() {
        Optional.ofNullable(keys).ifPresent(ProviderKeys::refreshIfDue);
    }

    @Override
    public void close() {
        Optional.ofNullable(keys).ifPresent(ProviderKeys::close);
    }

    private Jwt decode(String token) {
        if (decoder == null) {
            throw refused("this installation has no identity provider");
        }
        try {
            return decoder.decode(token);
        } catch (JwtValidationException e) {
            throw refused(
                    e.getErrors().stream().map(OAuth2Error::getDescription).collect(Collectors.joining("; ")));
        } catch (JwtException e) {
            if (e.getCause() instanceof KeySourceException) {
                throw UNAVAILABLE.because(
                        "The identity provider's keys cannot be read, so this JWT cannot be checked."
                                + " Send the request again shortly.",
                        Map.of("waitingFor", ProviderKeys.NAME));
            }
            throw refused(String.valueOf(e.getMessage())
                    .replaceFirst(
                            "^An error occurred while attempting to decode the Jwt: (Signed JWT rejected: )?", ""));
        }
    }

    private static ExternalId subject(Jwt jwt) {
        try {
            return ExternalId.parse("its subject (sub)", requireNonNullElse(jwt.getSubject(), ""));
        } catch (Refusal unfit) {
            throw refused(unfit.detail());
        }
    }

    private static @Nullable Name name(Jwt jwt) {
        return Stream.of("preferred_username", "name")
                .flatMap(claim -> jwt.getClaims().get(claim) instanceof String name
                        ? Name.nearest(name).stream()
                        : Stream.empty())
                .findFirst()
                .orElse(null);
    }

    private static Refusal refused(String why) {
        return UNAUTHENTICATED.because("The JWT is refused: " + why + (why.endsWith(".") ? "" : "."));
    }
}
