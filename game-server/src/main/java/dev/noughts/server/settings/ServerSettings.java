package dev.noughts.server.settings;

import dev.noughts.embedded.DataFolder;
import java.nio.file.Path;
import java.util.Set;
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
