package dev.noughts.server.leaderboard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Together;
import dev.noughts.testdb.TestDatabase;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Thirty players, most of them level with several others. */
class LeaderboardTest {
    private static Service service;
    private static List<Client> players;

    private final Client anyone = service.anyone();

    @BeforeAll
    static void play() {
        service = Service.start(TestDatabase.create());
        players = Together.run(30, i -> service.player());
        Together.run(30, i -> {
            for (int win = 0; win < i % 3; win++) {
                players.get(i).beat(players.get((i + 7 + win) % 30));
            }
            return players.get(i).tieWith(players.get(i < 10 ? i + 10 : (i + 1) % 30));
        });
        players.remove(4).send("DELETE", "/me", "").expect(204);
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @ParameterizedTest
    @CsvSource({
        "'', 1",
        "'', 7",
        "period=week, 200",
        "by=rating&size=3x3x3, 4",
        "season=current, 7",
        "season=1&by=rating, 3"
    })
    void pagingVisitsEachPlayerOnceWithTheRankThatTheScoresGive(String board, int limit) {
        List<JsonNode> entries = everyone(board, limit);

        assertThat(entries)
                .extracting(entry -> entry.at("/player/id").asString())
                .containsExactlyInAnyOrderElementsOf(
                        players.stream().map(Client::id).toList());
        Comparator<JsonNode> order = board.contains("rating")
                ? Comparator.comparingInt(entry -> entry.get("rating").intValue())
                : Comparator.<JsonNode>comparingInt(entry -> entry.get("wins").intValue())
                        .thenComparingInt(entry -> entry.get("ties").intValue());
        assertThat(entries).isSortedAccordingTo(order.reversed());
        for (JsonNode entry : entries) {
            assertThat(entry.get("rank").longValue())
                    .isEqualTo(1
                            + entries.stream()
                                    .filter(other -> order.compare(other, entry) > 0)
                                    .count());
        }
    }

    @Test
    void thePageAroundAPlayerHasThemInItsMiddleWithTheSameRanks() {
        List<JsonNode> entries = everyone("", 200);

        for (int place = 0; place < entries.size(); place++) {
            String id = entries.get(place).at("/player/id").asString();
            int from = Math.max(0, place - 2);
            assertThat(anyone.get("/leaderboard?limit=5&around=" + id).at("/entries"))
                    .containsExactlyElementsOf(entries.subList(from, Math.min(entries.size(), from + 5)));
            assertThat(anyone.get("/players/" + id).at("/rank"))
                    .isEqualTo(entries.get(place).get("rank"));
        }
        anyone.get("/leaderboard?around=" + service.player().id()).refused(404, "not-found");
    }

    @ParameterizedTest
    @CsvSource({"'', 1", "'', 4", "by=rating&size=3x3x3, 7", "season=Current, 4"})
    void pagingUpwardFromAPlayerVisitsEveryoneAboveOnceAndLeadsBackDown(String board, int limit) {
        List<JsonNode> everyone = everyone(board, 200);
        String path = "/leaderboard?" + board + "&limit=" + limit;
        Answer page =
                anyone.get(path + "&around=" + everyone.get(28).at("/player/id").asString());
        List<JsonNode> seen = new ArrayList<>(page.at("/entries").values());

        while (page.text("/previous") != null) {
            page = anyone.get(path + "&cursor=" + page.text("/previous")).expect(200);
            assertThat(anyone.get(path + "&cursor=" + page.text("/next")).at("/entries/0"))
                    .isEqualTo(seen.get(0));
            seen.addAll(0, page.at("/entries").values());
        }

        assertThat(seen).isEqualTo(everyone);
        assertThat(anyone.get(path).text("/previous")).isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "period=week", "by=rating", "season=current", "season=1&by=rating&size=3x3x3"})
    void anyBoardNarrowsToFriendsWhoAreRankedAmongThemselves(String board) {
        List<JsonNode> all = everyone(board, 200);
        List<JsonNode> friends =
                IntStream.of(3, 4, 11, 20, 21, 28).mapToObj(all::get).toList();
        List<String> ids =
                friends.stream().map(entry -> entry.at("/player/id").asString()).toList();
        String narrowed = board + "&players=" + String.join(",%20", ids).toUpperCase(Locale.ROOT) + "," + ids.get(0)
                + "," + UUID.randomUUID() + ",";

        List<JsonNode> entries = everyone(narrowed, 4);

        assertThat(entries)
                .extracting(entry -> entry.at("/player/id").asString())
                .isEqualTo(ids);
        for (int place = 0; place < ids.size(); place++) {
            int rank = friends.get(place).get("rank").intValue();
            assertThat(entries.get(place).get("rank").longValue())
                    .isEqualTo(1
                            + friends.stream()
                                    .filter(other -> other.get("rank").intValue() < rank)
                                    .count());
        }
        Answer middle = anyone.get("/leaderboard?" + narrowed + "&limit=3&around=" + ids.get(3));
        assertThat(middle.at("/entries")).containsExactlyElementsOf(entries.subList(2, 5));
        assertThat(anyone.get("/leaderboard?" + narrowed + "&limit=3&cursor=" + middle.text("/previous"))
                        .at("/entries"))
                .containsExactlyElementsOf(entries.subList(0, 2));
        anyone.get("/leaderboard?" + narrowed + "&around="
                        + all.get(0).at("/player/id").asString())
                .refused(404, "not-found");
    }

    @ParameterizedTest
    @CsvSource({
        "season=1&period=week, season and period",
        "season=1&tag=cup&host=x, season and tag and host",
        "tag=cup&by=rating, tag and by=rating",
        "bots=true, bots=true goes with season",
        "bots=true&tag=cup, not with tag",
        "season=0, season must be",
        "season=spring, season must be",
        "tag=a%00b, tag has a control character",
        "players=Ada, \"Ada\" is none"
    })
    void aRefusalNamesTheChoicesAtFault(String query, String words) {
        assertThat(anyone.get("/leaderboard?" + query).refused(400, "invalid-request"))
                .contains(words);
    }

    @Test
    void aHundredFriendsAreTheMost() {
        String hundred =
                Stream.generate(() -> UUID.randomUUID().toString()).limit(100).collect(Collectors.joining("%2C"));

        assertThat(anyone.get("/leaderboard?players=" + hundred).expect(200).at("/entries"))
                .isEmpty();
        assertThat(anyone.get("/leaderboard?players=computer-classic," + hundred)
                        .refused(400, "invalid-request"))
                .contains("at most 100");
    }

    @Test
    void onlyGamesInWhichTwoPeopleBothMovedAreRatedAndEstablishedPlayersComeFirst() {
        Service shared = Service.shared();
        Client ada = shared.player();
        Client bob = shared.player();
        Client cy = shared.player();
        String size = "'size':'3x7x3'";
        ada.post("/games/" + ada.startWith(bob, size) + "/resign").expect(200);
        ada.post("/games/" + ada.play(ada.start("{" + size + "}"), 1).id() + "/resign")
                .expect(200);
        assertThat(ada.get("/me").at("/ratings")).isEmpty();

        ada.alternate(bob, ada.startWith(bob, size), 1, 8, 2, 9, 3);
        assertThat(ada.get("/me").text("/ratings"))
                .isEqualTo("[{'size':'3x7x3','rating':1662,'deviation':290,'provisional':true}]");

        for (int game = 0; game < 20; game++) {
            (game % 2 == 0 ? ada : bob)
                    .post("/games/"
                            + ada.alternate(bob, ada.startWith(bob, size), 1, 2).id() + "/resign")
                    .expect(200);
        }
        cy.alternate(bob, cy.startWith(bob, size), 1, 8, 2, 9, 3);
        Answer board = ada.get("/leaderboard?by=rating&size=3x7x3");
        assertThat(board.each("/entries", "/provisional")).containsExactly("false", "false", "true");
        assertThat(board.number("/entries/2/rating")).isGreaterThan(board.number("/entries/0/rating"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "period=week&by=rating",
                "period=2025-W53",
                "period=soon",
                "size=3x3x3",
                "by=luck",
                "by=rating&size=2x2x2",
                "limit=201",
                "limit=0",
                "cursor=x",
                "limit=1&limit=2"
            })
    void aBoardThatCannotExistIsRefused(String query) {
        anyone.get("/leaderboard?" + query).refused(400, "invalid-request");
    }

    private List<JsonNode> everyone(String board, int limit) {
        List<JsonNode> entries = new ArrayList<>();
        for (String cursor = ""; cursor != null; ) {
            Answer page = anyone.get("/leaderboard?" + board + "&limit=" + limit + "&cursor=" + cursor)
                    .expect(200);
            page.at("/entries").forEach(entries::add);
            cursor = page.text("/next");
        }
        return entries;
    }
}
