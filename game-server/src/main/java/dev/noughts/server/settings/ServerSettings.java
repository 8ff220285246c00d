package dev.noughts.server.settings;

import static dev.noughts.kernel.refusal.RefusalCode.WRONG_NODE;

import dev.noughts.embedded.DataFolder;
import dev.noughts.kernel.text.Words;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** The {@code noughts.*} properties, which docs/operating.md describes. */
@ConfigurationProperties("noughts")
public record ServerSettings(
        @Nullable String dataDir,
        @DefaultValue({"command", "query"}) Set<Role> roles,
        @Nullable String adminToken,
        @DefaultValue RateLimitSettings rateLimits,
        @DefaultValue Set<String> allowedOrigins,
        @DefaultValue("open") Registration registration,
        @DefaultValue("public") Reads reads,
        @DefaultValue AnalysisSettings analysis,
        @DefaultValue OidcSettings oidc,
        @DefaultValue List<String> frameAncestors) {
    /** Whether anyone may register. */
    public enum Registration {
        OPEN,
        CLOSED
    }

    /** Who may read the API. */
    public enum Reads {
        PUBLIC,
        PLAYERS
    }

    public record AnalysisSettings(@DefaultValue("true") boolean positions) {}

    /** The client id is null unless the page offers Sign in. */
    public record OidcSettings(@Nullable String clientId) {
        public OidcSettings {
            clientId = ProviderSettings.unlessBlank(clientId);
        }
    }

    public record RateLimitSettings(@DefaultValue("true") boolean enabled) {}

    public ServerSettings {
        if (roles.isEmpty()) {
            throw new IllegalArgumentException("noughts.roles must name command, query or both");
        }
        allowedOrigins = allowedOrigins.stream().map(ServerSettings::asSent).collect(Collectors.toSet());
        frameAncestors = frameAncestors.stream()
                .map(ServerSettings::asSent)
                .filter(origin -> !origin.isEmpty())
                .distinct()
                .toList();
        // They go into a header, and the page compares them with the origin of a message.
        for (String origin : frameAncestors) {
            if (Origins.of(origin).filter(origin::equals).isEmpty()) {
                throw new IllegalArgumentException("noughts.frame-ancestors must list origins such as"
                        + " https://site.example, with no path or wildcard, not " + Words.quote(origin));
            }
        }
    }

    /** An origin as a browser writes it. */
    private static String asSent(String origin) {
        return origin.strip()
                .toLowerCase(Locale.ROOT)
                .replaceFirst("/$", "")
                .replaceFirst("^(http://.*):80$", "$1")
                .replaceFirst("^(https://.*):443$", "$1");
    }

    /** Whether pages of this origin may call the API. */
    public boolean allows(String origin) {
        return allowedOrigins.contains("*") || allowedOrigins.contains(origin);
    }

    public boolean readsNeedAToken() {
        return reads == Reads.PLAYERS;
    }

    /** Refuses a request that belongs on another node. */
    public void require(Role role) {
        if (!roles.contains(role)) {
            throw WRONG_NODE.because(
                    "This node does not run the " + Words.of(role) + " role. Send this request to one that does.");
        }
    }

    public Path dataFolder() {
        if (dataDir == null || dataDir.isBlank()) {
            return DataFolder.standard();
        }
        // A shell does not expand the tilde in --noughts.data-dir=~/games.
        return dataDir.startsWith("~/")
                ? Path.of(System.getProperty("user.home"), dataDir.substring(2))
                : Path.of(dataDir);
    }

    @Override
    public String toString() {
        return "ServerSettings[roles=" + roles + "]";
    }
}
