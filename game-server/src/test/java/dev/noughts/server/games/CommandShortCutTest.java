package dev.noughts.server.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class CommandShortCutTest {
    private final Service service = Service.shared();
    private final Client ada = service.player();

    @Test
    void itAnswersAsTheLongWayDoes() {
        String game = ada.startWith(service.player(), "");
        ada.move(game, 5, "Idempotency-Key", "first").expect(200);

        for (String route : List.of("moves", "moves?wait=1", "moves?wait=x", "join", "rematch")) {
            for (String body : List.of("", "{'square':5}", "{'square':", " ".repeat(20_000))) {
                Answer shortWay = ada.post("/games/" + game + "/" + route, body, "Idempotency-Key", "first");
                // Only an id in small letters takes the short cut.
                Answer longWay = ada.post(
                        "/games/" + game.toUpperCase(Locale.ROOT) + "/" + route, body, "Idempotency-Key", "first");

                assertThat(whole(shortWay)).isEqualTo(whole(longWay));
            }
        }
    }

    @Test
    void itKeepsToTheContextPath() {
        // An export that fits Jetty's buffer goes out in one piece anyway.
        while (service.admin().get("/admin/export").body().length() < 64 * 1024) {
            for (int i = 0; i < 50; i++) {
                service.player();
            }
        }
        try (Service inner = Service.start(service.database(), "--server.servlet.context-path=/play")) {
            assertThat(ada.on(inner).post("/games").status()).isEqualTo(404);
            assertThat(ada.on(inner).post("//play/api/v1/games").expect(201).header("Cache-Control"))
                    .isEqualTo("no-store");
            assertThat(inner.admin()
                            .get("//play/api/v1/admin/export")
                            .expect(200)
                            .header("Transfer-Encoding"))
                    .as("an export is not held in memory")
                    .isEqualTo("chunked");
        }
    }

    private static List<Object> whole(Answer answer) {
        Map<String, List<String>> headers =
                new TreeMap<>(answer.response().headers().map());
        headers.remove("date");
        return List.of(answer.status(), headers, answer.body());
    }
}
