package dev.noughts.server.games;

import static dev.noughts.server.support.Answer.beforeRating;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Events;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Together;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Races, with the requests spread over two nodes on one database. */
class TwoNodesTest {
    private static Service second;

    private final Service first = Service.shared();
    private final Client ada = first.player();
    private final Client bob = first.player();

    @BeforeAll
    static void startSecondNode() {
        second = Service.start(Service.shared().database());
    }

    @AfterAll
    static void stopSecondNode() {
        second.close();
    }

    @Test
    void ofTwentyClaimsOnOneTurnOneSucceeds() {
        String game = ada.startWith(bob, "'size':'5x5x4'");

        assertThat(Together.outcomes(20, i -> on(i, ada).move(game, i + 1)))
                .isEqualTo(Map.of("200", 1L, "409 not-your-turn", 19L));
        assertThat(ada.game(game).at("/moves")).hasSize(1);
    }

    @Test
    void ofTwentyJoinsOneGetsTheSeat() {
        String game = ada.start("{'opponent':{'type':'link'}}");
        List<Client> players = Together.run(20, i -> on(i, first.player()));

        assertThat(Together.outcomes(20, i -> players.get(i).post("/games/" + game + "/join")))
                .isEqualTo(Map.of("200", 1L, "409 seat-taken", 19L));
        assertThat(ada.game(game).number("/version")).isEqualTo(2);
    }

    @Test
    void twentyCopiesWithOneKeyAllSucceedAndActOnce() {
        List<Answer> starts = Together.run(
                20, i -> on(i, ada).post("/games", "{'opponent':{'type':'guest','name':'G'}}", "Idempotency-Key", "k"));
        String game = starts.get(0).id();

        assertThat(starts).extracting(Answer::id).containsOnly(game);
        assertThat(starts).extracting(Answer::status).containsOnlyOnce(201).containsOnly(200, 201);
        assertThat(Together.outcomes(20, i -> on(i, ada).move(game, 5, "Idempotency-Key", "k")))
                .isEqualTo(Map.of("200", 20L));
        assertThat(ada.get("/games?player=" + ada.id()).each("/games", "/version"))
                .containsExactly("2");
    }

    @Test
    void simultaneousResultsForOnePlayerAllCountOnce() {
        List<String> games = Together.run(20, i -> ada.startWith(bob, ""));

        assertThat(Together.outcomes(20, i -> on(i, bob).post("/games/" + games.get(i) + "/resign")))
                .isEqualTo(Map.of("200", 20L));
        assertThat(ada.on(second).get("/me").number("/wins")).isEqualTo(20);
        assertThat(bob.get("/players/" + bob.id() + "/versus/" + ada.id()).number("/losses"))
                .isEqualTo(20);
    }

    @Test
    void aNodeWhoseCachedGameIsBehindAcceptsALegalMoveAndReadsAreNeverStale() {
        String game = ada.startWith(bob, "");
        int[] squares = {1, 2, 3, 5, 4, 6, 8, 7, 9};

        for (int i = 0; i < squares.length; i++) {
            Answer moved = on(i, i % 2 == 0 ? ada : bob).move(game, squares[i]).expect(200);
            assertThat(beforeRating(on(i + 1, ada).game(game).json())).isEqualTo(moved.json());
        }
        assertThat(ada.game(game).text("/status")).isEqualTo("drawn");
    }

    @Test
    void fortyPlayersAskingAtOnceMakeTwentyQuickMatches() {
        List<Client> players = Together.run(40, i -> on(i, first.player()));

        List<Answer> answers = Together.run(
                40, i -> players.get(i).post("/games", "{'opponent':{'type':'anyone'},'moveSeconds':4242}"));

        assertThat(answers).filteredOn(answer -> answer.status() == 201).hasSize(20);
        List<String> seated = answers.stream()
                .map(Answer::id)
                .distinct()
                .map(ada::game)
                .flatMap(game -> Stream.of(game.text("/players/X/id"), game.text("/players/O/id")))
                .toList();
        assertThat(seated)
                .containsExactlyInAnyOrderElementsOf(
                        players.stream().map(Client::id).toList());
    }

    @Test
    void nobodyIsMatchedWithThemselves() {
        List<Answer> answers =
                Together.run(10, i -> on(i, ada).post("/games", "{'opponent':{'type':'anyone'},'size':'7x3x3'}"));

        Answer opened = answers.stream()
                .filter(answer -> answer.status() == 201)
                .findFirst()
                .orElseThrow();
        assertThat(opened.number("/moveSeconds")).isEqualTo(60);
        assertThat(answers)
                .filteredOn(answer -> answer.outcome().equals("409 already-waiting"))
                .hasSize(9)
                .allMatch(answer -> answer.text("/gameId").equals(opened.id()));
    }

    @Test
    void bothPlayersAskingForARematchAtOnceGetOneGame() {
        String game = ada.beat(bob).id();

        List<Answer> answers =
                Together.run(20, i -> on(i, i % 4 < 2 ? ada : bob).post("/games/" + game + "/rematch"));

        assertThat(answers).extracting(Answer::status).containsOnlyOnce(201).containsOnly(200, 201);
        assertThat(answers).extracting(Answer::id).containsOnly(ada.game(game).text("/next"));
        assertThat(ada.game(answers.get(0).id()).text("/status")).isEqualTo("playing");
    }

    @Test
    void aSpectatorOnTheOtherNodeSeesEveryEvent() {
        String game = ada.startWith(bob, "");
        try (Events stream = second.anyone().stream("/games/" + game + "/stream")) {
            ada.alternate(bob, game, 1, 4, 2, 5, 3);

            assertThat(stream.rest())
                    .extracting(Events.Event::id)
                    .containsExactly("1", "2", "3", "4", "5", "6", "7", "8");
        }
    }

    @Test
    void aReplacedTokenStopsWorkingEverywhereAndItsStreamCloses() {
        try (Events stream = ada.on(second).stream("/me/stream")) {
            Client renewed = ada.withToken(ada.post("/me/token").expect(200).text("/token"));

            ada.get("/me").refused(401, "unauthenticated");
            await().until(() -> ada.on(second).get("/me").status() == 401);
            assertThat(stream.rest()).isEmpty();
            assertThat(renewed.on(second).get("/me").id()).isEqualTo(ada.id());
        }
    }

    @Test
    void aDeletedPlayerKeepsNoGameBegunOnANodeThatHadNotHeard() {
        ada.on(second).get("/me").expect(200);
        ada.send("DELETE", "/me", "").expect(204);

        Answer late = ada.on(second).post("/games");

        await().until(() ->
                late.status() == 401 || bob.game(late.id()).text("/status").equals("aborted"));
    }

    private Client on(int number, Client client) {
        return client.on(number % 2 == 0 ? first : second);
    }
}
