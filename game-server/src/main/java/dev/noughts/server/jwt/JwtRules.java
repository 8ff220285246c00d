package dev.noughts.server.jwt;

import static java.util.Objects.requireNonNullElse;

import com.nimbusds.jose.jwk.source.JWKSource;
import com.nimbusds.jose.proc.SecurityContext;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.security.oauth2.core.DelegatingOAuth2TokenValidator;
import org.springframework.security.oauth2.core.OAuth2Error;
import org.springframework.security.oauth2.core.OAuth2ErrorCodes;
import org.springframework.security.oauth2.core.OAuth2TokenValidator;
import org.springframework.security.oauth2.core.OAuth2TokenValidatorResult;
import org.springframework.security.oauth2.jose.jws.SignatureAlgorithm;
import org.springframework.security.oauth2.jwt.Jwt;
import org.springframework.security.oauth2.jwt.JwtClaimNames;
import org.springframework.security.oauth2.jwt.JwtDecoder;
import org.springframework.security.oauth2.jwt.JwtIssuerValidator;
import org.springframework.security.oauth2.jwt.JwtTimestampValidator;
import org.springframework.security.oauth2.jwt.JwtTypeValidator;
import org.springframework.security.oauth2.jwt.MappedJwtClaimSetConverter;
import org.springframework.security.oauth2.jwt.NimbusJwtDecoder;

/** What a JWT must be, and how a site's developer is told that it is not. */
final class JwtRules {
    private JwtRules() {}

    static JwtDecoder decoder(
            JWKSource<SecurityContext> keys, String issuer, List<String> audiences, InstantSource clock) {
        // These all have public keys. A key that names its algorithm is used with no other.
        NimbusJwtDecoder decoder = NimbusJwtDecoder.withJwkSource(keys)
                .jwsAlgorithms(algorithms -> algorithms.addAll(EnumSet.allOf(SignatureAlgorithm.class)))
                .build();
        MappedJwtClaimSetConverter standard = MappedJwtClaimSetConverter.withDefaults(Map.of());
        // With an iat after its exp, Spring would call a JWT malformed that has only expired.
        decoder.setClaimSetConverter(claims -> {
            Map<String, Object> used = new HashMap<>(claims);
            used.remove(JwtClaimNames.IAT);
            return standard.convert(used);
        });
        JwtTypeValidator type = new JwtTypeValidator("JWT", "at+jwt", "application/at+jwt");
        type.setAllowEmpty(true);
        // Its minute of tolerance is for nbf. Jwts holds exp to the second.
        JwtTimestampValidator times = new JwtTimestampValidator();
        times.setAllowEmptyExpiryClaim(false);
        times.setClock(clock.withZone(ZoneOffset.UTC));
        JwtIssuerValidator issued = new JwtIssuerValidator(issuer);
        OAuth2TokenValidator<Jwt> fromIssuer =
                jwt -> require(!issued.validate(jwt).hasErrors(), "its issuer (iss) must be " + issuer);
        OAuth2TokenValidator<Jwt> forUs = jwt -> require(
                !Collections.disjoint(audiences, requireNonNullElse(jwt.getAudience(), List.of())),
                "its audience (aud) must include " + String.join(" or ", audiences));
        decoder.setJwtValidator(new DelegatingOAuth2TokenValidator<>(type, fromIssuer, forUs, times));
        return decoder;
    }

    private static OAuth2TokenValidatorResult require(boolean holds, String otherwise) {
        return holds
                ? OAuth2TokenValidatorResult.success()
                : OAuth2TokenValidatorResult.failure(new OAuth2Error(OAuth2ErrorCodes.INVALID_TOKEN, otherwise, null));
    }
}
