package dev.noughts.server.settings;

import dev.noughts.kernel.text.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Tells clients what this installation offers. It is outside the API, since they need it before they have a token. */
@RestController
record InstallationController(ServerSettings settings, ProviderSettings provider) {
    record Offered(
            String registration,
            String reads,
            boolean positionAnalysis,
            @Nullable Oidc oidc,
            List<String> frameAncestors) {}

    record Oidc(String issuer, String clientId, String audience) {}

    @GetMapping("/installation")
    Offered installation() {
        String issuer = provider.issuerUri();
        String clientId = settings.oidc().clientId();
        return new Offered(
                Words.of(settings.registration()),
                Words.of(settings.reads()),
                settings.analysis().positions(),
                issuer == null || clientId == null
                        ? null
                        : new Oidc(issuer, clientId, provider.audiences().get(0)),
                settings.frameAncestors());
    }
}
