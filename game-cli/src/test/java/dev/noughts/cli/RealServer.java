package dev.noughts.cli;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.noughts.cli.http.ApiCall;
import dev.noughts.cli.http.Connection;
import dev.noughts.cli.http.ServerAddress;
import dev.noughts.cli.terminal.Shell;
import dev.noughts.testproxy.Proxy;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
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
import tools.jackson.databind.JsonNode;

/** The packaged server on a data folder of its own, started once for all the tests that ask for it. */
final class RealServer implements AutoCloseable {
    private final Path folder = Files.createTempDirectory("noughts-cli");
    private final Path data = folder.resolve("data");
    private final List<Program> clients = new CopyOnWriteArrayList<>();
    private final Program program;
    final String address;

    RealServer(String... flags) throws IOException {
        Awaitility.setDefaultTimeout(Duration.ofMinutes(1));
        List<String> command = new ArrayList<>(Program.server("--server.port=0", "--noughts.data-dir=" + data));
        command.addAll(List.of(flags));
        program = new Program(folder, Map.of(), command);
        try {
            Matcher printed = Pattern.compile("http://127.0.0.1:\\d+[/\\w]*")
                    .matcher(program.once("http://127.0.0.1:").out());
            address = printed.results().findFirst().orElseThrow().group().replaceFirst("/$", "");
        } catch (RuntimeException | AssertionError e) {
            close();
            throw e;
        }
    }

    /** Someone at a machine of their own, who has never played. */
    User newUser() throws IOException {
        return newUserAt(address);
    }

    /** A new player as a service makes one, with their id and token. */
    JsonNode issue(String name, boolean bot) throws IOException {
        return admin("/admin/players", Map.of("externalId", name, "name", name, "bot", bot));
    }

    void arrange(JsonNode x, JsonNode o, String tag) throws IOException {
        admin("/admin/games", Map.of("X", x.get("id"), "O", o.get("id"), "tag", tag, "moveSeconds", 600));
    }

    JsonNode read(String route) {
        return send(ApiCall.get(route));
    }

    private JsonNode admin(String route, Map<String, ?> body) throws IOException {
        String token = Files.readString(data.resolve("admin-token")).strip();
        return send(ApiCall.command(route, body).as(token));
    }

    private JsonNode send(ApiCall call) {
        var unseen = OutputStream.nullOutputStream();
        Shell shell = Shell.of(Map.of(), InputStream.nullInputStream(), unseen, unseen);
        return new Connection(ServerAddress.parse(address), shell).sendOnce(call);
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
            return context.getStore(ExtensionContext.StoreScope.LAUNCHER_SESSION, ExtensionContext.Namespace.GLOBAL)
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
