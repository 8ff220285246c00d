package dev.noughts.server.request;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Mangler;
import dev.noughts.server.support.Service;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RequestsTest {
    private final Service service = Service.shared();
    private final Client ada = service.player();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "application/x-www-form-urlencoded",
                "text/plain; charset=bogus",
                "multipart/form-data",
                "nonsense"
            })
    void theBodyIsJsonWhateverItsLabelAndTheAnswerIsJsonWhateverIsAccepted(String type) {
        assertThat(ada.post("/games?wait=0", "{'mark':'O','first':'O'}", "Content-Type", type, "Accept", "text/html")
                        .text("/turn"))
                .isEqualTo("O");
    }

    @Test
    void requestsAreReadAsPeopleTypeThem() {
        String typed = """
                \uFEFF {"opponent": {"type": " Computer", "level": "EXPERT "}, "mark": "x", "first": null,\r
                "size": {"rows": "4", "columns": 5.0, "inARow": " 4 "}}\r
                """;

        for (var charset : List.of(UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
            Answer game = ada.post("/games", typed.getBytes(charset)).expect(201);
            assertThat(game.text("/size") + game.text("/players/O/id"))
                    .isEqualTo("{'rows':4,'columns':5,'inARow':4}computer-expert");
            ada.game(game.id().toUpperCase(Locale.ROOT));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'moveSeconds':5.5}                         | moveSeconds must be a whole number
            {'moveSeconds':1}                           | moveSeconds must be from 2
            {'moveSeconds':1e999}                       | moveSeconds
            {'moveSeconds':true}                        | moveSeconds
            {'colour':'red'}                            | colour
            {'expectedVersion':1}                       | expectedVersion
            {'mark':'X','mark':'O'}                     | "mark" appears twice
            {'mark':'Z'}                                | mark must be one of X, O
            {'size':{'rows':21}}                        | size.rows
            {'size':{'inARow':4}}                       | size.inARow
            {'size':{'depth':4}}                        | size.depth
            {'opponent':'computer'}                     | opponent must be a JSON object
            {'opponent':{'type':'guest'}}               | opponent.name is missing
            {'opponent':{'name':'Bob'}}                 | opponent.name
            {'opponent':{'type':'link','level':'easy'}} | opponent.level
            {'opponent':{'type':'anyone'},'mark':'X'}   | mark
            {'as':'Ada'}                                | as does not go with
            {mark:X}                                    | not valid JSON at line 1
            {} {}                                       | not valid JSON
            [1]                                         | JSON object
            [[[[[[[[[[[]]]]]]]]]]]                      | nests deeper
            """)
    void whatIsAmbiguousIsRefusedByName(String body, String detail) {
        assertThat(ada.post("/games", body).refused(400, "invalid-request")).contains(detail);
    }

    @Test
    void aBadParameterOrHeaderStopsTheCommandBeforeItActs() {
        ada.post("/games?wait=31").refused(400, "invalid-request");
        ada.post("/games", "", "Idempotency-Key", "k".repeat(129)).refused(400, "invalid-request");
        ada.post("/games", " ".repeat(16 * 1024 + 1)).refused(413, "too-large");

        assertThat(ada.get("/games?player=" + ada.id()).at("/games")).isEmpty();
        ada.post("/games", " ".repeat(16 * 1024), "Idempotency-Key", "k".repeat(128))
                .expect(201);
    }

    @Test
    void theFrameworksOwnErrorsAreProblemsToo() {
        ada.get("/nowhere").refused(404, "not-found");
        ada.get("/games/not-an-id").refused(404, "not-found");
        ada.get("/games;x").refused(400, "invalid-request");
        Answer put = ada.send("PUT", "/games", "");
        put.refused(405, "method-not-allowed");
        assertThat(put.header("Allow")).contains("POST");
        assertThat(service.anyone().get("/me").header("WWW-Authenticate")).isEqualTo("Bearer");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "GET /api/v1/games/%zz HTTP/1.1",
                "GET /api/v1/games?limit=%zz HTTP/1.1",
                "GET /a b c",
                "GET /api/v1/games/%00 HTTP/1.1"
            })
    void malformedHttpGetsAProblemAsWell(String requestLine) throws IOException {
        try (Socket socket = new Socket(
                InetAddress.getLoopbackAddress(), URI.create(service.address()).getPort())) {
            socket.getOutputStream()
                    .write((requestLine + "\r\nHost: test\r\nConnection: close\r\n\r\n").getBytes(UTF_8));

            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 400")
                    .contains("application/problem+json", "invalid-request");
        }
    }

    @Test
    void noMangledBodyGetsA500() {
        Mangler mangler = new Mangler(1);
        String game = "/games/" + ada.start("{'opponent':{'type':'guest','name':'G'},'size':'20x20x20'}");
        Map<String, String> samples = new TreeMap<>(Map.of(
                "/games",
                "{'opponent':{'type':'guest','name':'Bob'},'as':'Al','mark':'O','size':{'rows':4,'columns':4,'inARow':3},'moveSeconds':3000}",
                "/players",
                "{'name':'Mangled','token':'0123456789abcdef0123456789abcdef'}",
                "/analysis",
                "{'first':'O','moves':[1,2,3]}",
                game + "/moves",
                "{'square':22,'row':2,'column':2}",
                game + "/rematch",
                "{'first':'X','expectedVersion':1}"));
        Set<Integer> statuses = new TreeSet<>();

        samples.forEach((path, sample) -> {
            for (int i = 0; i < 120; i++) {
                byte[] body = mangler.mangle(sample.replace('\'', '"'));
                int status = ada.post(path, body).status();
                assertThat(status).as("%s %s", path, new String(body, UTF_8)).isLessThan(500);
                statuses.add(status);
            }
        });

        assertThat(statuses).contains(201, 400, 409);
    }

    @Test
    void noOddParameterGetsA500() {
        String game = "/games/" + ada.start("");
        List<String> routes = List.of(
                "/games?player=",
                "/games?status=",
                "/games?cursor=",
                "/games?limit=",
                "/players?name=",
                "/players/",
                "/games/",
                game + "?version=",
                game + "?after=",
                game + "/events?after=",
                "/leaderboard?around=",
                "/leaderboard?host=",
                "/leaderboard?period=",
                "/leaderboard?by=rating&size=",
                "/leaderboard?cursor=");

        for (String route : routes) {
            for (String value : List.of(
                    "%00",
                    "-1",
                    "1e9999",
                    "99999999999999999999",
                    "%FF",
                    "%27",
                    "0000-W00",
                    "9999-W52",
                    "%F0%9F%98%80",
                    "x".repeat(3000),
                    "YWxsLzEvAA")) {
                assertThat(ada.get(route + value).status()).as(route + value).isLessThan(500);
            }
        }
    }
}
