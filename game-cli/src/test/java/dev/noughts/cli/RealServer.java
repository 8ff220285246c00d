package dev.noughts.cli;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.noughts.testproxy.Proxy;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/** The packaged server on a data folder of its own, started once for all the tests that ask for it. */
final class RealServer implements AutoCloseable {
    private final Path folder = Files.createTempDirectory("noughts-cli");
    private final Path data = folder.resolve("data");
    private final List<Program> clients = new CopyOnWriteArrayList<>();
    private final Program program;
    final String address;

    RealServer() throws IOException {
        Awaitility.setDefaultTimeout(Duration.ofMinutes(1));
        program = new Program(
                folder, Map.of(), Program.java("server.jar", "--server.port=0", "--noughts.data-dir=" + data));
        try {
            Matcher printed = Pattern.compile("http://127.0.0.1:\\d+")
                    .matcher(program.once("http://127.0.0.1:").out());
            address = printed.results().findFirst().orElseThrow().group();
        } catch (RuntimeException | AssertionError e) {
            close();
            throw e;
        }
    }

    /** Someone at a machine of their own, who has never played. */
    User newUser() throws IOException {
        return newUserAt(address);
    }

    int port() {
        return URI.create(address).getPort();
    }

    User newUserBehind(Proxy proxy) throws IOException {
        return newUserAt("http://127.0.0.1:" + proxy.port());
    }

    private User newUserAt(String server) throws IOException {
        Path home = Files.createTempDirectory(folder, "user");
        return new User(
                home,
                Map.of(
                        "NOUGHTS_SERVER",
                        server,
                        "NOUGHTS_CONFIG_DIR",
                        home.resolve("config").toString(),
                        "NOUGHTS_DATA_DIR",
                        data.toString()),
                clients);
    }

    /** Saves the database, or restores it under the running server. */
    void backup(String action) {
        String script = Path.of("../platform/embedded-database/src/test/scripts/backup")
                .toAbsolutePath()
                .toString();
        Outcome outcome = new Program(folder, Map.of(), List.of(script, action, data.toString())).finish();
        assumeTrue(outcome.exitCode() != 77, "needs an installed PostgreSQL, for pg_dump");
        outcome.succeeded();
    }

    @Override
    public void close() throws IOException {
        clients.forEach(Program::close);
        // A test that fails on the server's fault shows only that there was one.
        Files.writeString(Path.of("target/server.log"), program.once("").out());
        program.close();
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        }
    }

    /** Hands the one server to a test's parameter. JUnit closes it after the last test. */
    static final class Shared implements ParameterResolver {
        @Override
        public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
            return parameter.getParameter().getType() == RealServer.class;
        }

        @Override
        public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
            return context.getRoot()
                    .getStore(ExtensionContext.Namespace.GLOBAL)
                    .getOrComputeIfAbsent(RealServer.class, type -> {
                        try {
                            return new RealServer();
                        } catch (IOException e) {
                            throw new UncheckedIOException(e);
                        }
                    });
        }
    }
}
