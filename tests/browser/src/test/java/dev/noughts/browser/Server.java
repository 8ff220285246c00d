package dev.noughts.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.noughts.testproxy.Ports;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The packaged server as a process of its own, with its embedded database in a temporary folder. */
final class Server implements AutoCloseable {
    private static final String CONTEXT_PATH = "--server.servlet.context-path=";

    private final HttpClient http = HttpClient.newHttpClient();
    private final Path data = Files.createTempDirectory("noughts-browser-tests");
    private final Path log;
    private final List<String> flags;
    private final int port = Ports.free();
    private Process process;

    Server(Path log, String... flags) throws IOException {
        this.log = log;
        this.flags = List.of(flags);
        Files.deleteIfExists(log);
    }

    /** With its context path, if it has one. */
    String address() {
        return flags.stream()
                .filter(flag -> flag.startsWith(CONTEXT_PATH))
                .map(flag -> flag.substring(CONTEXT_PATH.length()))
                .reduce("http://127.0.0.1:" + port, String::concat);
    }

    void ensureRunning() throws IOException {
        if (process != null && process.isAlive()) {
            return;
        }
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-jar",
                System.getProperty("server.jar"),
                "--server.port=" + port,
                "--noughts.data-dir=" + data));
        command.addAll(flags);
        process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(Redirect.appendTo(log.toFile()))
                .start();
        await("the server, whose log is " + log)
                .atMost(Duration.ofMinutes(3))
                .failFast(() -> !process.isAlive())
                .ignoreExceptionsInstanceOf(IOException.class)
                .until(this::isReady);
    }

    void stop() {
        process.destroy();
        process.onExit().completeOnTimeout(process, 1, TimeUnit.MINUTES).join();
        process.destroyForcibly().onExit().join();
    }

    /** Saves the database, or restores it under the running server. */
    void backup(String action) throws IOException {
        int status = new ProcessBuilder(
                        "../../platform/embedded-database/src/test/scripts/backup", action, data.toString())
                .redirectError(Redirect.appendTo(log.toFile()))
                .start()
                .onExit()
                .join()
                .exitValue();
        assumeTrue(status != 77, "needs an installed PostgreSQL, for pg_dump");
        assertThat(status).as("the backup script, whose errors are in %s", log).isZero();
    }

    private boolean isReady() throws IOException, InterruptedException {
        URI readiness = URI.create(address() + "/actuator/health/readiness");
        return http.send(HttpRequest.newBuilder(readiness).build(), BodyHandlers.discarding())
                        .statusCode()
                == 200;
    }

    @Override
    public void close() throws IOException {
        if (process != null) {
            stop();
        }
        try (Stream<Path> files = Files.walk(data)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
