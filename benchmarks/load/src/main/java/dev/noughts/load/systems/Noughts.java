package dev.noughts.load.systems;

import dev.noughts.load.drive.Admin;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** A node as users get it, from the launcher, but with no rate limits. */
public record Noughts(Server server, Admin admin) implements AutoCloseable {
    static Noughts start(Path home, Path log, Map<String, String> settings, String... flags)
            throws IOException, InterruptedException {
        String token = UUID.randomUUID().toString();
        ProcessBuilder command = new ProcessBuilder(
                home.resolve("noughts").toString(),
                "serve",
                "--noughts.rate-limits.enabled=false",
                "--noughts.admin-token=" + token);
        command.command().addAll(List.of(flags));
        // A database named in the caller's environment must never be filled with these games.
        command.environment().keySet().removeIf(name -> name.startsWith("SPRING_") || name.startsWith("NOUGHTS_"));
        command.environment().putAll(settings);
        Server server = new Server(command, log, "/actuator/health/readiness", 200);
        return new Noughts(server, new Admin(server.address(), token));
    }

    public URI address() {
        return server.address();
    }

    @Override
    public void close() {
        server.close();
    }
}
