package dev.noughts.server.security;

import dev.noughts.server.jwt.Discovery;
import dev.noughts.server.settings.Origins;
import dev.noughts.server.settings.ProviderSettings;
import dev.noughts.server.settings.ServerSettings;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.log.LogFormatUtils;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** The Content-Security-Policy: this service's own files, the sites that may embed them, and what signing in must reach. */
@Component
public final class PagePolicy {
    private static final Logger LOG = LoggerFactory.getLogger(PagePolicy.class);
    private static final Duration FRESH_FOR = Duration.ofHours(1);

    private final String ancestors;
    // Null unless the page offers Sign in.
    private final @Nullable Discovery discovery;
    private volatile String header;
    private long due = System.nanoTime();
    private boolean failing;

    PagePolicy(ServerSettings settings, ProviderSettings provider) {
        ancestors = settings.frameAncestors().isEmpty() ? "'none'" : String.join(" ", settings.frameAncestors());
        String issuer = settings.oidc().clientId() == null ? null : provider.issuerUri();
        discovery = issuer == null ? null : new Discovery(issuer, provider.jwkSetUri());
        header = reaching(Stream.ofNullable(issuer));
    }

    String header() {
        return header;
    }

    /** Some providers hand out tokens on another origin than the issuer's. No page waits for this to be known. */
    @Scheduled(fixedDelay = 2, timeUnit = TimeUnit.SECONDS)
    void findTokenEndpoint() {
        if (discovery == null || System.nanoTime() - due < 0) {
            return;
        }
        try {
            header = reaching(Stream.of(discovery.issuer(), discovery.addressOf("token_endpoint")));
            due = System.nanoTime() + FRESH_FOR.toNanos();
            failing = false;
        } catch (IOException | RuntimeException failure) {
            // Health is left alone: an issuer that only browsers can reach, with a jwk-set-uri for us, works well.
            if (!failing) {
                LOG.warn(
                        "Cannot read the token endpoint of {}. If it is on another origin, Sign in may fail meanwhile: {}",
                        discovery.issuer(),
                        LogFormatUtils.formatValue(failure.getMessage(), 300, true));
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
        return Origins.of(address).orElseThrow(() -> new IllegalArgumentException("It is no http or https address"));
    }
}
