package dev.noughts.server.settings;

import static dev.noughts.kernel.refusal.RefusalCode.WRONG_NODE;

import dev.noughts.embedded.DataFolder;
import dev.noughts.kernel.text.Words;
import java.nio.file.Path;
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
        @DefaultValue Set<String> allowedOrigins) {

    public record RateLimitSettings(@DefaultValue("true") boolean enabled) {}

    public ServerSettings {
        if (roles.isEmpty()) {
            throw new IllegalArgumentException("noughts.roles must name command, query or both");
        }
        allowedOrigins = allowedOrigins.stream()
                .map(origin -> origin.strip().replaceFirst("/$", "").toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
    }

    /** Whether pages of this origin may call the API. */
    public boolean allows(String origin) {
        return allowedOrigins.contains("*") || allowedOrigins.contains(origin);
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
