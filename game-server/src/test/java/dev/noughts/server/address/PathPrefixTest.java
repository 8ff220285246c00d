package dev.noughts.server.address;

import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Logged;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Talk;
import dev.noughts.testdb.TestDatabase;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PathPrefixTest {
    private static final String HEADER = "X-Forwarded-Prefix";
    private static final String STRATEGY = "--server.forward-headers-strategy=";
    private static final Pattern LINK = Pattern.compile("(?:href|src)=\"([^\"]*)\"");

    private static Service service;
    private static Client inside;

    @BeforeAll
    static void start() {
        service = Service.start(TestDatabase.create(), STRATEGY + "native", "--server.servlet.context-path=/inner/");
        inside = new Client(service.address() + "/inner", null, null, null);
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                             | /inner
            /play            | /play
            /outer/inner/    | /outer/inner
            /a/, /b          | /a/b
            /~ada/caf%C3%A9  | /~ada/caf%C3%A9
            /                | ''
            """)
    void everyAddressThatTheServiceGivesHasThePrefix(String forwarded, String prefix) {
        String[] header = forwarded == null ? new String[0] : new String[] {HEADER, forwarded};

        for (String page : List.of("/", "/games/1/replay", "/docs", "/docs/")) {
            assertThat(links(inside.get("/" + page, header))).isNotEmpty().allSatisfy(link -> {
                assertThat(link).startsWith(prefix + "/");
                inside.get("/" + link.substring(prefix.length()), header).expect(200);
            });
        }
        assertThat(inside.get("//v3/api-docs", header).text("/servers")).isEqualTo("[{'url':'" + prefix + "/api/v1'}]");

        Answer player = inside.post(
                "/players", Map.of("name", UUID.randomUUID().toString().substring(24)), header);
        assertThat(player.header("Location")).isEqualTo(prefix + "/api/v1/players/" + player.id());
        Client ada = inside.withToken(player.text("/token"));
        // The second spelling is too unusual for the short cut.
        for (String games : List.of("/games", "/g%61mes")) {
            Answer game = ada.post(games, "{}", header);
            assertThat(game.header("Location")).isEqualTo(prefix + "/api/v1/games/" + game.id());
        }

        assertThat(ada.post("/games", "{", header).text("/type")).isEqualTo(prefix + "/docs#invalid-request");
        assertThat(inside.get("/me", header).text("/type")).isEqualTo(prefix + "/docs#unauthenticated");
        assertThat(inside.get("/nothing", header).refused(404, "not-found")).endsWith(" " + prefix + "/docs.");
        try (Talk socket = new Talk(ada, header)) {
            assertThat(socket.ask("'type':'dance'").at("/body/type").asString())
                    .isEqualTo(prefix + "/docs#invalid-request");
        }
    }

    @Test
    void theBareContextPathIsThePageAndWhatIsOutsideItPointsThere() {
        assertThat(links(service.anyone().get("//inner?code=1"))).contains("/inner/assets/main.js");
        assertThat(service.anyone().get("//").refused(404, "not-found")).endsWith(" /inner/docs.");
    }

    @Test
    void theApiIsNeverCachedAndThePageAlwaysAsks() {
        assertThat(inside.get("/games", HEADER, "/play").header("Cache-Control"))
                .isEqualTo("no-store");
        Answer page = inside.get("//", HEADER, "/api");
        assertThat(page.header("Cache-Control")).isEqualTo("no-cache");
        assertThat(page.header("Content-Security-Policy")).startsWith("default-src 'none'");
    }

    @Test
    void aPrefixThatIsNoPlainPathIsIgnoredAndLoggedOnce() {
        try (Logged logged = new Logged()) {
            assertThat(List.of(
                            "play",
                            "//elsewhere.example",
                            "https://elsewhere.example",
                            "/\\elsewhere.example",
                            "/a//b",
                            "/a/..",
                            "/./a",
                            "/a/%2e%2E/b",
                            "/a%zz",
                            "/a b",
                            "/a?b",
                            "/a#b",
                            "/a'b",
                            "/a\"><b>",
                            "\"/a",
                            "/" + "a".repeat(200)))
                    .allSatisfy(malformed -> {
                        assertThat(links(inside.get("//", HEADER, malformed))).contains("/inner/assets/main.js");
                        assertThat(inside.get("/me", HEADER, malformed).text("/type"))
                                .startsWith("/inner/docs#");
                    });
            assertThat(logged.with(HEADER)).hasSize(1);
        }
    }

    @Test
    void nobodyIsBelievedByDefault() {
        assertThat(links(Service.shared().anyone().get("//", HEADER, "/play"))).contains("/assets/main.js");
    }

    @ParameterizedTest
    @CsvSource({"native, 10.0.0.0/8, ''", "framework, 10.0.0.0/8, ''", "framework, 127.0.0.1/32, /play"})
    void onlyAListedProxyIsBelieved(String strategy, String proxies, String prefix) {
        try (Service node = Service.start(
                service.database(), STRATEGY + strategy, "--server.tomcat.remoteip.internal-proxies=" + proxies)) {
            assertThat(links(node.anyone().get("//help", HEADER, "/play", "X-Forwarded-For", "10.0.0.1")))
                    .contains(prefix + "/assets/main.js");
        }
    }

    private static List<String> links(Answer page) {
        return LINK.matcher(page.expect(200).body())
                .results()
                .map(link -> link.group(1))
                .toList();
    }
}
