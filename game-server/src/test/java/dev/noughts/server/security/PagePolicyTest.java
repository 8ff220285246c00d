package dev.noughts.server.security;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpServer;
import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import dev.noughts.testdb.TestDatabase;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PagePolicyTest {
    private static final String JWT = "--spring.security.oauth2.resourceserver.jwt.";
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self';"
            + " img-src 'self' data:; connect-src %s; manifest-src 'self'; base-uri 'none'; form-action 'self';"
            + " frame-ancestors %s";

    private final AtomicInteger asked = new AtomicInteger();
    private volatile String tokenEndpoint = "https://tokens.example; script-src *";
    private HttpServer provider;
    private String origin;

    @BeforeEach
    void startProvider() throws IOException {
        provider = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        provider.createContext("/realm/.well-known/openid-configuration", exchange -> {
            exchange.getResponseHeaders().add("Content-Type", "application/json");
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody()
                    .write(Client.JSON.writeValueAsBytes(
                            Map.of("issuer", origin + "/realm/", "token_endpoint", tokenEndpoint)));
            exchange.close();
            asked.incrementAndGet();
        });
        provider.start();
        origin = "http://127.0.0.1:" + provider.getAddress().getPort();
    }

    @AfterEach
    void stopProvider() {
        provider.stop(0);
    }

    @Test
    void byDefaultThePageReachesAndIsEmbeddedByNobodyElse() {
        assertThat(policy(Service.shared())).isEqualTo(POLICY.formatted("'self'", "'none'"));
    }

    @Test
    void embeddingOpensNeitherTheProviderNorTheApiToAnotherOrigin() {
        try (Service service = start(
                "--noughts.frame-ancestors=https://Site.example/,http://localhost:3000",
                "--noughts.allowed-origins=https://friend.example")) {
            assertThat(policy(service))
                    .isEqualTo(POLICY.formatted("'self'", "https://site.example http://localhost:3000"));
            assertThat(preflight(service, "https://site.example").header("Access-Control-Allow-Origin"))
                    .isNull();

            Answer allowed = preflight(service, "https://friend.example");
            assertThat(allowed.header("Access-Control-Allow-Methods")).isEqualTo("GET, POST, PUT, PATCH, DELETE");
            assertThat(allowed.header("Access-Control-Allow-Headers"))
                    .isEqualTo("Authorization, Content-Type, Idempotency-Key, Last-Event-ID");
            assertThat(allowed.header("Access-Control-Allow-Credentials")).isNull();
            assertThat(service.anyone()
                            .get("//installation", "Origin", "https://friend.example")
                            .header("Access-Control-Allow-Origin"))
                    .isEqualTo("https://friend.example");
        }
    }

    @Test
    void signingInReachesTheIssuerAtOnceAndItsTokenEndpointOnceThatIsKnown() {
        try (Service service = start("--noughts.oidc.client-id=page", JWT + "jwk-set-uri=" + origin + "/keys")) {
            // The keys need no discovery, so only the policy asks.
            // The provider's first answer, which is of no use, has been dealt with when it is asked again.
            await().until(() -> asked.get() >= 2);
            assertThat(policy(service)).isEqualTo(POLICY.formatted("'self' " + origin, "'none'"));

            tokenEndpoint = "https://tokens.example:8443/oauth2/token";

            await().untilAsserted(() -> assertThat(policy(service))
                    .isEqualTo(POLICY.formatted("'self' " + origin + " https://tokens.example:8443", "'none'")));
        }
    }

    private Service start(String... flags) {
        return Service.start(
                TestDatabase.create(),
                Stream.concat(
                                Stream.of(JWT + "issuer-uri=" + origin + "/realm/", JWT + "audiences=noughts"),
                                Stream.of(flags))
                        .toArray(String[]::new));
    }

    private static Answer preflight(Service service, String origin) {
        return service.anyone().send("OPTIONS", "/admin/games", "", "Origin", origin);
    }

    private static String policy(Service service) {
        return service.anyone().get("//games/1").expect(200).header("Content-Security-Policy");
    }
}
