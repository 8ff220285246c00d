package dev.noughts.server.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.server.limits.TransitRoom;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Logged;
import dev.noughts.server.support.Service;
import dev.noughts.testdb.TestDatabase;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

class BrokenAnswersTest {
    private static Service service;

    @RestController
    @ConditionalOnProperty("test.broken")
    static class Broken {
        @GetMapping({"/api/v1/half", "/api/v1/admin/half"})
        void half(HttpServletResponse response) throws IOException {
            response.getOutputStream().write(new byte[100_000]);
            throw new IllegalStateException("the second half is missing");
        }
    }

    @BeforeAll
    static void start() {
        service = Service.start(TestDatabase.create(), "--test.broken=on", "--noughts.allowed-origins=*");
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @Test
    void anAnswerThatFailsHalfwayBecomesAProblem() {
        service.anyone().get("/half").refused(500, "internal-error");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Connection: close", "Connection: keep-alive"})
    void whatTheOperatorIsSentAsItIsMadeLacksItsLastChunkIfItFails(String connection) throws IOException {
        try (Logged logged = new Logged();
                RawClient operator = new RawClient(service.admin(), "GET /admin/half", connection)) {
            assertThat(operator.rest()).contains("Transfer-Encoding: chunked").doesNotEndWith("\n0\n");
            assertThat(logged.with("the second half is missing")).hasSize(1);
        }
    }

    @Test
    void aWrongAdminTokenIsToldSoHoweverLargeItsImport() {
        service.anyone()
                .withToken("wrong")
                .post("/admin/import", new byte[1_000_000])
                .refused(401, "unauthenticated");
    }

    @Test
    void aPageOnAnotherOriginCanReadThatItsBodyWasCrowdedOut() throws IOException {
        TransitRoom room = service.bean(TransitRoom.class);
        try (RawClient page =
                new RawClient(service.anyone(), "POST /players", "Content-Length: 2", "Origin: https://a.example")) {
            await().until(() -> room.waiting() == 1);

            room.place("127.0.0.1").waitForClient(Integer.MAX_VALUE, Duration.ofHours(1), why -> {});

            assertThat(page.rest()).startsWith("HTTP/1.1 503").contains("Access-Control-Allow-Origin: *", "nosniff");
        }
    }

    @Test
    @Tag("slow")
    void aSpectatorWhoTakesNothingForHalfAMinuteIsDropped() throws IOException {
        service.connector().setAcceptedSendBufferSize(16384);
        Gauge streams =
                service.bean(MeterRegistry.class).get("noughts.streams.open").gauge();
        Client ada = service.player();
        String game = ada.start("{'opponent':{'type':'guest','name':'G'},'size':'20x20x20'}");
        IntStream.rangeClosed(1, 100).forEach(square -> ada.move(game, square).expect(200));

        try (RawClient stalled = new RawClient(ada, "GET /games/" + game + "/stream")) {
            assertThat(stalled.status()).isEqualTo(200);
            await().atLeast(Duration.ofSeconds(25))
                    .atMost(Duration.ofSeconds(55))
                    .until(() -> streams.value() == 0);
        }
    }
}
