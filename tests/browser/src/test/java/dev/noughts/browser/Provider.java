package dev.noughts.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import dev.noughts.testproxy.Ports;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.time.Duration;

/** npm's oidc-provider, as src/test/js/provider.js sets it up. */
final class Provider implements AutoCloseable {
    static final String CLIENT = "page";
    static final String AUDIENCE = "https://noughts.test/api";

    private final int port = Ports.free();
    private Process process;

    String issuer() {
        return "http://localhost:" + port;
    }

    void start(String redirectUri, Path log) throws IOException {
        process = new ProcessBuilder("node", "src/test/js/provider.js", "" + port, redirectUri)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        await("the provider, which needs `npm ci` in game-web, and whose log is " + log)
                .atMost(Duration.ofMinutes(1))
                .failFast(() -> !process.isAlive())
                .ignoreExceptionsInstanceOf(UncheckedIOException.class)
                .until(() -> !tokenFor("anyone").isEmpty());
    }

    String tokenFor(String name) {
        return mint("", name);
    }

    String expiredTokenFor(String name) {
        return mint("expired&", name);
    }

    private String mint(String options, String name) {
        URI mint = URI.create(issuer() + "/mint?" + options + "name=" + URLEncoder.encode(name, UTF_8));
        try (InputStream token = mint.toURL().openStream()) {
            return new String(token.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        process.destroy();
    }
}
