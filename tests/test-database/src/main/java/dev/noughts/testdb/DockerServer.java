package dev.noughts.testdb;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.postgresql.PostgreSQLContainer;

/** PostgreSQL in a container, which Testcontainers removes when the JVM ends. */
final class DockerServer {
    private DockerServer() {}

    /** Testcontainers is slow and loud about finding no Docker, so it is asked only where there is a sign of one. */
    static boolean isAvailable() {
        if (System.getenv("TESTS_REQUIRE_DOCKER") != null) {
            // Without Docker, the start fails: a run that is meant to try the container must not pass on the fallback.
            return true;
        }
        return System.getenv("NOUGHTS_POSTGRES") == null
                && hasSignOfDocker()
                && DockerClientFactory.instance().isDockerAvailable();
    }

    static TestDatabase start() {
        // The command replaces Testcontainers' own, which turns fsync off.
        PostgreSQLContainer container = new PostgreSQLContainer("postgres:18")
                .withCommand("postgres", "-c", "max_connections=200", "-c", "jit=off");
        container.start();
        return new TestDatabase(container.getJdbcUrl(), container.getUsername(), container.getPassword());
    }

    private static boolean hasSignOfDocker() {
        String home = System.getProperty("user.home");
        return System.getenv("DOCKER_HOST") != null
                || Stream.of(
                                Path.of("/var/run/docker.sock"),
                                Path.of(System.getenv().getOrDefault("XDG_RUNTIME_DIR", "/run"), "docker.sock"),
                                Path.of(home, ".docker/run/docker.sock"),
                                Path.of(home, ".docker/desktop/docker.sock"),
                                Path.of(home, ".testcontainers.properties"))
                        .anyMatch(Files::exists);
    }
}
