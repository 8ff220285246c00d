package dev.noughts.server.security;

import static java.util.Objects.requireNonNull;

import dev.noughts.server.settings.ProviderSettings;
import dev.noughts.server.settings.ServerSettings;
import java.net.URI;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.log.LogFormatUtils;
import org.springframework.http.client.SimpleClientHttpRequestFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;
import org.springframework.web.client.RestClient;
import tools.jackson.databind.JsonNode;

/** The Content-Security-Policy: this service's own files, the sites that may embed them, and what signing in must reach. */
@Component
public final class PagePolicy {
    private static final Logger LOG = LoggerFactory.getLogger(PagePolicy.class);
    private static final Pattern ORIGIN =
            Pattern.compile("(?i)https?://([\\w.-]+|\\[[0-9a-f:]+])(:\\d{1,5})?(?=[/?]|$)");
    private static final Duration PATIENCE = Duration.ofSeconds(5);
    private static final Duration FRESH_FOR = Duration.ofHours(1);

    private final String ancestors;
    // Null unless the page offers Sign in.
    private final @Nullable String issuer;
    private volatile String header;
    private long due = System.nanoTime();
    private boolean failing;

    PagePolicy(ServerSettings settings, ProviderSettings provider) {
        ancestors = settings.frameAncestors().isEmpty() ? "'none'" : String.join(" ", settings.frameAncestors());
        issuer = settings.oidc().clientId() == null ? null : provider.issuerUri();
        header = reaching(Stream.ofNullable(issuer));
    }

    String header() {
        return header;
    }

    /** Some providers hand out tokens on another origin than the issuer's. No page waits for this to be known. */
    @Scheduled(fixedDelay = 2, timeUnit = TimeUnit.SECONDS)
    void findTokenEndpoint() {
        if (issuer == null || System.nanoTime() - due < 0) {
            return;
        }
        String discovery = StringUtils.trimTrailingCharacter(issuer, '/') + "/.well-known/openid-configuration";
        try {
            header = reaching(
                    Stream.of(issuer, read(discovery).required("token_endpoint").asString()));
            due = System.nanoTime() + FRESH_FOR.toNanos();
            failing = false;
        } catch (RuntimeException failure) {
            // Health is left alone: an issuer that only browsers can reach, with a jwk-set-uri for us, works well.
            if (!failing) {
                LOG.warn(
                        "Cannot read the token endpoint from {}. If it is on another origin, Sign in may fail meanwhile: {}",
                        discovery,
                        LogFormatUtils.formatValue(failure, 300, true));
            }
            failing = true;
        }
    }

    private String reaching(Stream<String> addresses) {
        return "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'"
                + addresses.map(address -> " " + origin(address)).distinct().collect(Collectors.joining())
                + "; manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors " + ancestors;
    }

    private static String origin(String address) {
        Matcher origin = ORIGIN.matcher(address);
        if (!origin.lookingAt()) {
            throw new IllegalArgumentException("It is no http or https address");
        }
        return origin.group();
    }

    private static JsonNode read(String address) {
        SimpleClientHttpRequestFactory http = new SimpleClientHttpRequestFactory();
        http.setConnectTimeout(PATIENCE);
        http.setReadTimeout(PATIENCE);
        return requireNonNull(
                RestClient.builder()
                        .requestFactory(http)
                        .build()
                        .get()
                        .uri(URI.create(address))
                        .retrieve()
                        .body(JsonNode.class),
                "The answer is empty");
    }
}
