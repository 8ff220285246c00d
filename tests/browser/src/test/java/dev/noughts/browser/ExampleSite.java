package dev.noughts.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.testproxy.Ports;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;

/** examples/site and its Noughts, set up as the manual says, but on free ports. */
final class ExampleSite implements AutoCloseable {
    private static final Path FOLDER = Path.of("../../examples/site");

    final String address = "http://127.0.0.1:" + Ports.free();
    final Server noughts;

    private final String issuer = "http://127.0.0.1:" + Ports.free();
    private final Path reports = Files.createDirectories(Path.of(System.getProperty("reports")));
    private Process node;

    ExampleSite() throws IOException {
        noughts = new Server(
                reports.resolve("example-noughts.log"),
                "--spring.config.import=" + FOLDER.resolve("noughts.properties"),
                // The file has this too, but Server looks for it here.
                "--server.servlet.context-path=/play",
                "--spring.security.oauth2.resourceserver.jwt.issuer-uri=" + issuer,
                "--noughts.frame-ancestors=" + address,
                "--noughts.admin-token=" + Operator.TOKEN);
    }

    void start() throws IOException {
        assertThat(FOLDER.resolve("node_modules")).as("what `npm ci` installs").isDirectory();
        noughts.ensureRunning();
        Path log = reports.resolve("example-site.log");
        ProcessBuilder site = new ProcessBuilder("node", "start.js").directory(FOLDER.toFile());
        site.environment()
                .putAll(Map.of(
                        "SITE_URL", address,
                        "ISSUER_URL", issuer,
                        "NOUGHTS_SERVER", noughts.address(),
                        "NOUGHTS_KEY", create("/keys", "{'name':'site','scopes':['players','games']}", "token"),
                        "WEBHOOK_SECRET", create("/webhooks", "{'url':'" + address + "/results'}", "secret")));
        node = site.redirectErrorStream(true).redirectOutput(log.toFile()).start();
        await("the site, whose log is " + log)
                .atMost(Duration.ofMinutes(1))
                .failFast(() -> !node.isAlive())
                .until(() -> Files.readString(log).contains("The site is ready"));
    }

    private String create(String route, String body, String secret) {
        return new Operator(noughts).post(route, body).get(secret).getAsString();
    }

    @Override
    public void close() throws IOException {
        if (node != null) {
            node.destroyForcibly().onExit().join();
        }
        noughts.close();
    }
}
