package dev.noughts.server.socket;

import static dev.noughts.server.support.Answer.beforeRating;
import static dev.noughts.server.support.Talk.outcome;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Talk;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class SocketTest {
    private static final String LINK = "'type':'start','body':{'opponent':{'type':'link'}}";

    private final Service service = Service.shared();
    private final Client ada = service.player();
    private final Client bob = service.player();
    private final Talk adas = new Talk(ada);
    private final Talk bobs = new Talk(bob);
    private final Talk strangers = new Talk(service.anyone());

    @AfterEach
    void hangUp() {
        List.of(adas, bobs, strangers).forEach(Talk::close);
    }

    @Test
    void eachCommandAnswersAsItsRouteDoes() {
        assertThat(adas.ok("'type':'hello','token':'%s'", ada.token()))
                .isEqualTo(ada.get("/me").json());
        JsonNode started = adas.ask(LINK);
        String game = started.at("/body/id").asString();

        assertThat(outcome(started)).isEqualTo("201");
        assertThat(bobs.ok("'type':'join','game':'%s'", game))
                .isEqualTo(ada.game(game).json());
        assertThat(adas.move(game, 5).join().get("body"))
                .isEqualTo(ada.game(game).json());
        assertThat(bobs.ok("'type':'resign','game':'%s','body':null", game))
                .isEqualTo(ada.game(game).json());
        JsonNode rematch = adas.ask("'type':'rematch','game':'%s'", game);
        String next = rematch.at("/body/id").asString();
        assertThat(outcome(rematch)).isEqualTo("201");
        assertThat(bobs.ok("'type':'ABORT','game':'%s'", next))
                .isEqualTo(ada.game(next).json());
        assertThat(ada.game(next).text("/status")).isEqualTo("aborted");
    }

    @Test
    void aRefusalIsTheRoutesOwn() {
        String game = ada.startWith(bob, "");
        String missing = UUID.randomUUID().toString();

        for (String id : List.of(game, missing, "42")) {
            for (String body :
                    List.of("{'square':1}", "{'square':5.5}", "{'sqare':1}", "{'square':1,'expectedVersion':7}")) {
                Answer route = bob.post("/games/" + id + "/moves", body);
                JsonNode answer = bobs.ask("'type':'move','game':'%s','body':%s", id, body);

                assertThat(answer.get("status").intValue())
                        .isEqualTo(route.status())
                        .isGreaterThan(399);
                assertThat(answer.get("body")).isEqualTo(route.json());
            }
        }
        assertThat(outcome(strangers.move(game, 1).join())).isEqualTo("401 unauthenticated");
        assertThat(outcome(strangers.ask("'type':'follow'"))).isEqualTo("401 unauthenticated");
        assertThat(outcome(strangers.ask("'type':'hello','token':'wrong'"))).isEqualTo("401 unauthenticated");
        assertThat(outcome(strangers.ask("'type':'watch','game':'%s'", missing)))
                .isEqualTo("404 not-found");
        assertThat(outcome(strangers.ask("'type':'watch','game':'%s','after':3", game)))
                .isEqualTo("409 version-conflict");
    }

    @Test
    void aKeyUsedOverOneWorksOverTheOtherOnAnyNode() {
        try (Service second = Service.start(service.database());
                Talk elsewhere = new Talk(ada.on(second))) {
            String game = adas.ok(LINK + ",'key':'first'").get("id").asString();
            bobs.ok("'type':'join','game':'%s'", game);
            ada.move(game, 5, "Idempotency-Key", "\"7\"").expect(200);
            String move = "'type':'move','game':'%s','key':7,'body':{'square':%d}";

            assertThat(ada.on(second)
                            .post("/games", "{'opponent':{'type':'link'}}", "Idempotency-Key", "first")
                            .expect(200)
                            .id())
                    .isEqualTo(game);
            assertThat(elsewhere.ok(move, game, 5).get("moves")).hasSize(1);
            assertThat(outcome(elsewhere.ask(move, game, 6))).isEqualTo("422 idempotency-key-reused");
        }
    }

    @Test
    void requestsSentWithoutWaitingAreTakenInOrderForEachGame() {
        List<Integer> squares = IntStream.rangeClosed(1, 40).boxed().toList();
        List<String> games = Stream.generate(
                        () -> ada.start("{'opponent':{'type':'guest','name':'Eve'},'size':'15x15x15'}"))
                .limit(5)
                .toList();
        List<CompletableFuture<JsonNode>> answers = new ArrayList<>();

        answers.add(strangers.send("'type':'hello','token':'%s'", ada.token()));
        games.forEach(game -> squares.forEach(
                square -> answers.add(strangers.move(square % 2 == 0 ? game : game.toUpperCase(Locale.ROOT), square))));

        assertThat(answers).map(answer -> outcome(answer.join())).containsOnly("200");
        assertThat(games)
                .allSatisfy(game -> assertThat(ada.game(game).at("/moves"))
                        .map(JsonNode::intValue)
                        .isEqualTo(squares));
    }

    @Test
    void followGivesTheUnfinishedGamesThenEachChangeAndResumesFromItsCursor() {
        String game = ada.startWith(bob, "");
        bobs.ok("'type':'follow'");
        assertThat(bobs.next().get("body")).isEqualTo(ada.game(game).json());

        ada.move(game, 5).expect(200);
        JsonNode push = bobs.next();
        assertThat(push.get("type").asString()).isEqualTo("game");
        assertThat(push.get("body")).isEqualTo(ada.game(game).json());

        bobs.close();
        ada.post("/games/" + game + "/resign").expect(200);
        try (Talk again = new Talk(bob)) {
            again.ok("'type':'follow','after':%s", push.get("cursor"));
            assertThat(again.next().at("/body/result/winner").asString()).isEqualTo("O");
        }
    }

    @Test
    void watchGivesEachFrameOnceAndThenTheRematch() {
        String game = ada.startWith(bob, "");
        strangers.ok("'type':'watch','game':'%s','after':1", game);
        ada.alternate(bob, game, 1, 4, 2, 5, 3);

        for (JsonNode frame : ada.get("/games/" + game + "/replay")
                .at("/frames")
                .valueStream()
                .skip(1)
                .toList()) {
            JsonNode push = strangers.next();
            assertThat(push.get("type").asString()).isEqualTo("frame");
            assertThat(beforeRating(push.get("body"))).isEqualTo(beforeRating(frame));
        }
        JsonNode next = Client.JSON.valueToTree(Map.of(
                "type",
                "next",
                "game",
                game,
                "next",
                ada.post("/games/" + game + "/rematch").id()));
        assertThat(strangers.next()).isEqualTo(next);
        assertThat(outcome(bobs.ask("'type':'watch','game':'%s','after':8", game)))
                .isEqualTo("204");
        assertThat(bobs.next()).isEqualTo(next);
    }

    @Test
    void nothingComesOfAGameAfterUnwatchOrOfAPlayerAfterAnothersHello() {
        String game = ada.startWith(bob, "");
        String later = bob.startWith(service.player(), "");
        adas.ok("'type':'follow'");
        adas.next();
        adas.ok("'type':'watch','game':'%s','after':2", game);
        adas.ok("'type':'watch','game':'%s','after':2", later);
        adas.ok("'type':'watch','game':'%s','after':2", later);

        adas.ok("'type':'unwatch','game':'%s'", game);
        adas.ok("'type':'hello','token':'%s'", bob.token());
        ada.move(game, 5).expect(200);
        bob.move(later, 5).expect(200);
        bob.post("/games/" + later + "/resign").expect(200);

        assertThat(List.of(adas.next(), adas.next()))
                .map(push -> push.at("/body/game/id").asString() + " " + push.at("/body/event/version"))
                .containsExactly(later + " 3", later + " 4");
    }

    @Test
    void nothingBehindAFailedHelloIsDoneAsTheEarlierPlayer() {
        String game = ada.startWith(bob, "");

        for (String failing : List.of("'token':'wrong'", "'tokn':'misspelt'")) {
            CompletableFuture<JsonNode> hello = adas.send("'type':'hello',%s", failing);

            assertThat(outcome(adas.move(game, 5).join())).isEqualTo("401 unauthenticated");
            assertThat(outcome(hello.join())).startsWith("40");
            adas.ok("'type':'hello','token':'%s'", ada.token());
        }
        assertThat(outcome(adas.move(game, 5).join())).isEqualTo("200");
    }

    @Test
    void itClosesWhenItsTokenStopsWorkingUnlessAHelloHasRenewedIt() {
        try (Talk renewed = new Talk(ada)) {
            String token = ada.post("/me/token").expect(200).text("/token");
            assertThat(outcome(renewed.ask(LINK))).isEqualTo("401 unauthenticated");
            renewed.ok("'type':'hello','token':'%s'", token);
            assertThat(adas.closeCode()).isEqualTo(1008);

            bob.send("DELETE", "/me", "").expect(204);

            assertThat(bobs.closeCode()).isEqualTo(1008);
            renewed.ok(LINK);
        }
    }

    @Test
    void aMalformedMessageGetsAnErrorWithItsIdIfThatCanBeRead() {
        Map<String, String> faults = Map.of(
                "",
                "null 400 type is missing",
                "move 5",
                "null 400 The message is not valid JSON",
                "[1]",
                "null 400 The message must be a JSON object",
                "{'id':1,'type':'dance'}",
                "1 400 type must be one of hello, start",
                "{'id':2,'type':'ping',}",
                "2 400 The message is not valid JSON",
                "{'id':3,'type':'ping','gane':1}",
                "3 400 Unknown field \"gane\"",
                "{'id':4,'type':'move'}",
                "4 400 game is missing",
                "{'id':{},'type':'ping'}",
                "null 400 id must be a number or text",
                "{'id':5,'body':" + "[".repeat(5000),
                "5 400 The message nests deeper",
                "{'id':6,'key':'" + "k".repeat(500_000) + "'}",
                "6 413 The message is over the limit");

        faults.forEach((text, expected) -> {
            adas.sendText(text);
            JsonNode answer = adas.next();
            assertThat(answer.get("id") + " " + answer.get("status") + " "
                            + answer.at("/body/detail").asString())
                    .startsWith(expected);
        });
        adas.sendText("{'id':'\\ud800','type':'\\udc00'}");
        assertThat(outcome(adas.next())).isEqualTo("400 invalid-request");
        adas.socket().sendBinary(UTF_8.encode("{\"type\": \"ping\"}"), true).join();
        assertThat(adas.next().at("/body/detail").asString()).contains("binary");
        assertThat(Instant.parse(adas.ok("'type':'ping'").get("now").asString()))
                .isCloseTo(Instant.now(), within(1, ChronoUnit.MINUTES));
    }

    @Test
    void aMessageMayComeInPiecesWithPingsBetweenThem() {
        strangers.socket().sendText("{\"id\": \"né", false).join();
        strangers.socket().sendPing(ByteBuffer.allocate(0)).join();
        strangers.socket().sendText("\", \"type\": \"ping\"}", true).join();

        JsonNode answer = strangers.next();

        assertThat(answer.get("id").asString() + " " + outcome(answer)).isEqualTo("né 200");
        strangers.socket().sendClose(1000, "").join();
        assertThat(strangers.closeCode()).isEqualTo(1000);
    }

    @Test
    void aRequestThatIsNoHandshakeIsToldSo() {
        assertThat(ada.get("/socket").refused(400, "invalid-request")).contains("WebSocket");
    }
}
