package dev.noughts.server.settings;

import dev.noughts.kernel.text.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** The identity provider whose JWTs are accepted, under Spring's names. Without an issuer there is none. */
@ConfigurationProperties(ProviderSettings.PREFIX)
public record ProviderSettings(
        @Nullable String issuerUri,
        @Nullable String jwkSetUri,
        @DefaultValue List<String> audiences) {
    static final String PREFIX = "spring.security.oauth2.resourceserver.jwt";

    public ProviderSettings {
        issuerUri = unlessBlank(issuerUri);
        jwkSetUri = unlessBlank(jwkSetUri);
        audiences = audiences.stream()
                .map(String::strip)
                .filter(audience -> !audience.isEmpty())
                .toList();
        if (issuerUri == null && (jwkSetUri != null || !audiences.isEmpty())) {
            throw new IllegalArgumentException(PREFIX + ".issuer-uri is missing. Set it to the iss of your JWTs");
        }
        if (issuerUri != null && audiences.isEmpty()) {
            throw new IllegalArgumentException(PREFIX + ".audiences is missing. Set it to the aud of the JWTs that"
                    + " are meant for Noughts, or those of every other application would do as well");
        }
        // An issuer is only a name, unless the keys are to be discovered from it.
        if (jwkSetUri != null) {
            requireAddress(PREFIX + ".jwk-set-uri", jwkSetUri);
        } else if (issuerUri != null) {
            requireAddress(PREFIX + ".issuer-uri", issuerUri);
        }
    }

    private static void requireAddress(String setting, String value) {
        if (Origins.of(value).isEmpty()) {
            throw new IllegalArgumentException(
                    setting + " must be an http or https address, not " + Words.quote(value));
        }
    }

    static @Nullable String unlessBlank(@Nullable String value) {
        return value == null || value.isBlank() ? null : value.strip();
    }
}
