package dev.noughts.server.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.server.limits.TransitRoom;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Logged;
import dev.noughts.server.support.Service;
import dev.noughts.server.wire.RawClient;
import dev.noughts.testdb.TestDatabase;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import org.eclipse.jetty.server.ServerConnector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JettySetupTest {
    private static final String CLOSE = "Connection: close";

    @Test
    void connectionsBeyondTheLimitWaitToBeAccepted() throws IOException {
        try (Service service = Service.start(TestDatabase.create(), "--server.tomcat.max-connections=1");
                RawClient first = new RawClient(service.anyone(), "POST /players", "Content-Length: 14", CLOSE);
                RawClient second = new RawClient(service.anyone(), "GET /players?name=Ada", CLOSE)) {
            await().until(() -> !service.connector().isAccepting());

            first.send("{\"name\":\"Ada\"}");
            assertThat(first.status()).isEqualTo(201);
            first.close();

            assertThat(second.rest())
                    .as("it was read after the first")
                    .startsWith("HTTP/1.1 200")
                    .contains("\"Ada\"");
        }
    }

    @Test
    void aNodeThatStopsFinishesItsRequestsAndHasNewOnesSentAgain() throws IOException {
        try (Service service = Service.start(TestDatabase.create());
                RawClient underWay = new RawClient(service.anyone(), "POST /players", "Content-Length: 14");
                RawClient keptOpen = new RawClient(service.anyone(), "HEAD /games")) {
            assertThat(keptOpen.status()).isEqualTo(200);
            await().until(() -> service.bean(TransitRoom.class).waiting() == 1);
            ServerConnector connector = service.connector();

            CompletableFuture<Void> stopped =
                    CompletableFuture.runAsync(service::close, task -> new Thread(task).start());
            await().until(connector::isShutdown);
            keptOpen.send("GET /api/v1/games HTTP/1.1\r\nHost: test\r\n\r\n");

            assertThat(keptOpen.rest()).contains("HTTP/1.1 503", "Retry-After: 1", "stopping", "nosniff");
            underWay.send("{\"name\":\"Ada\"}");
            assertThat(underWay.status()).isEqualTo(201);
            stopped.join();
        }
    }

    @Test
    void aQueryMayHaveTheCharactersThatCurlSendsAsTyped() throws IOException {
        try (RawClient curl = new RawClient(Service.shared().anyone(), "GET /games?status=\"<>[\\]^`{|}", CLOSE)) {
            assertThat(curl.rest()).contains("status must be one of");
        }
    }

    @Test
    void unknownParametersAreIgnoredHoweverMany() {
        Service.shared()
                .anyone()
                .get("/games?limit=1&LIMIT=0" + "&a".repeat(2000))
                .expect(200);
    }

    @Test
    void aTokenThatIsTooLargeForTheHeadersIsRefusedAsThat() {
        assertThat(Service.shared()
                        .anyone()
                        .withToken("e".repeat(9000))
                        .get("/me")
                        .refused(400, "invalid-request"))
                .contains("too long", "server.max-http-request-header-size");
    }

    @Test
    void eachRequestOfAConnectionMayHaveAHundredHeaders() throws IOException {
        String hundred = "GET /api/v1/games?limit=1 HTTP/1.1\r\nHost: test\r\n" + "A: b\r\n".repeat(99);
        try (RawClient client = new RawClient(Service.shared().anyone(), "HEAD /games")) {
            // The last head never ends.
            client.send(hundred + "\r\n" + hundred + "A: b\r\nA: b\r\n");

            assertThat(client.rest())
                    .containsSubsequence("HTTP/1.1 200", "HTTP/1.1 200", "HTTP/1.1 400", "100 headers");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GET /games/%zz-typed       | A: b
            GET /games/%2F-typed       | A: b
            GET /games?limit=%zz-typed | A: b
            GET /games                 | Host: typed
            GET /games                 | typed wrongly: b
            GET /games                 | Expect: typed
            POST /players              | Content-Length: typed
            POST /players              | Transfer-Encoding: typed
            """)
    void aClientsFaultIsAProblemAndIsNotLogged(String request, String header) throws IOException {
        Client anyone = Service.shared().anyone();
        try (Logged logged = new Logged();
                RawClient client = new RawClient(anyone, request, header, CLOSE)) {
            assertThat(client.rest())
                    .startsWith("HTTP/1.1 400")
                    .contains("application/problem+json", "invalid-request");
            assertThat(logged.with("typed")).isEmpty();
            assertThat(logged.with("jetty")).isEmpty();
        }
    }

    @Test
    void anErrorThatTheServletContextMakesIsAProblemToo() {
        Service.shared()
                .anyone()
                .get("//index.html", "Range", "bytes=99999999-")
                .refused(400, "invalid-request");
    }
}
