package dev.noughts.server.games;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Contest;
import dev.noughts.server.support.Service;
import dev.noughts.testdb.TestDatabase;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The exact rule, the clock for the whole game, and openings. */
class SettingsOfGamesTest {
    private static final String ALL =
            "'size':'15x15x5','rule':'Exact','clock':{'seconds':'300','increment':2},'opening':[113,114,128]";

    private final Service service = Service.shared();
    private final Client ada = service.player();
    private final Client bob = service.player();

    @Test
    void underTheExactRulePlayGoesOnAfterASixAndTheRatingIsApart() {
        String game = ada.startWith(bob, "'size':'15x15x5','rule':'exact'");

        Answer six = ada.alternate(bob, game, 1, 31, 2, 32, 3, 33, 5, 34, 6, 60, 4);
        assertThat(six.text("/status")).isEqualTo("playing");
        assertThat(bob.move(game, 35).text("/result"))
                .isEqualTo("{'winner':'O','reason':'line','line':[31,32,33,34,35]}");

        String board = "/leaderboard?by=rating&size=15x15x5&players=" + ada.id() + "," + bob.id();
        assertThat(ada.get(board + "&rule=exact").each("/entries", "/player/id"))
                .containsExactly(bob.id(), ada.id());
        assertThat(ada.get(board + "&rule=exact&season=current").at("/entries")).hasSize(2);
        assertThat(ada.get(board).at("/entries")).isEmpty();
        Answer me = bob.get("/me");
        assertThat(me.at("/ratings")).isEmpty();
        assertThat(me.each("/exactRatings", "/size")).containsExactly("15x15x5");
        assertThat(me.number("/wins")).isEqualTo(1);
        String history = "/players/" + bob.id() + "/rating-history?size=15x15x5";
        assertThat(bob.get(history + "&rule=exact").each("/changes", "/game")).containsExactly(game);
        assertThat(bob.get(history).at("/changes")).isEmpty();
        assertThat(ada.get("/leaderboard?rule=exact").refused(400, "invalid-request"))
                .contains("by=rating");
    }

    @Test
    void anOpeningIsPlayedWithTheJoinAndARematchKeepsEverything() {
        Answer waiting =
                ada.post("/games", "{'opponent':{'type':'link'}," + ALL + "}").expect(201);
        String game = waiting.id();
        assertThat(Stream.of("/moves", "/opening", "/deadline").map(waiting::text))
                .containsExactly("[]", "[113,114,128]", null);

        Answer joined = bob.post("/games/" + game + "/join").expect(200);
        assertThat(Stream.of("/moves", "/turn", "/rule", "/moveSeconds", "/clock")
                        .map(joined::text))
                .containsExactly(
                        "[113,114,128]", "O", "exact", null, "{'seconds':300,'increment':2,'X':300000,'O':300000}");
        assertThat(ada.get("/games/" + game + "/replay").each("/frames", "/game/turn"))
                .containsExactly("", "", "", "", "O");

        assertThat(ada.get("/games?omit=unplayed&player=" + ada.id()).at("/games"))
                .isEmpty();
        Answer moved = bob.move(game, 1).expect(200);
        assertThat(ada.get("/games?omit=unplayed&player=" + ada.id()).at("/games/0"))
                .isEqualTo(moved.json());
        // Only one side has made a move of its own.
        ada.post("/games/" + game + "/abort").expect(200);
        ada.post("/games/" + game + "/rematch").expect(201);
        Answer rematch = bob.post("/games/" + game + "/rematch").expect(200);
        for (String kept : List.of("/moves", "/opening", "/rule", "/clock")) {
            assertThat(rematch.at(kept)).isEqualTo(joined.at(kept));
        }
    }

    @Test
    void aGameFromAnOpeningCountsOnItsTagsBoardAlone() {
        String tag = UUID.randomUUID().toString();
        String game = ArrangedGamesTest.arrange(service, ada.id(), bob.id(), ",'opening':[1,4],'tag':'" + tag + "'")
                .expect(201)
                .id();

        assertThat(ada.alternate(bob, game, 2, 5, 3).text("/result/winner")).isEqualTo("X");

        assertThat(ada.get("/leaderboard?tag=" + tag).each("/entries", "/wins")).containsExactly("1", "0");
        for (String board : List.of("", "&period=week", "&by=rating", "&season=current")) {
            assertThat(ada.get("/leaderboard?players=" + ada.id() + board).at("/entries"))
                    .isEmpty();
        }
        assertThat(ada.get("/players/" + ada.id() + "/versus/" + bob.id()).number("/wins"))
                .isZero();
        service.admin()
                .post("/admin/games/" + game + "/void", "{'reason':'Agreed'}")
                .expect(200);
        assertThat(ada.get("/me").number("/wins")).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"random", "classic", "easy", "medium", "hard", "expert"})
    void eachLevelPlaysOnFromAnOpeningOnItsOwnClock(String level) {
        Answer game = ada.post("/games?wait=30", "{'opponent':{'level':'" + level + "'}," + ALL + "}")
                .expect(201);

        assertThat(game.text("/players/O/name")).isEqualTo("Computer (" + level + ")");
        assertThat(game.text("/moves")).matches("\\[113,114,128,\\d+]");
        assertThat(game.number("/clock/X")).isEqualTo(300_000);
        assertThat(game.number("/clock/O")).isNotEqualTo(300_000);
    }

    @Test
    void quickMatchPairsOnlyEqualSettings() {
        String seek = "{'opponent':{'type':'anyone'},'size':'9x7x5',";
        List<String> kinds = List.of(
                "'moveSeconds':180}",
                "'moveSeconds':180,'rule':'exact'}",
                "'clock':{'seconds':180}}",
                "'clock':{'seconds':180,'increment':1}}",
                "'clock':{'seconds':180},'rule':'exact','opening':[]}");

        List<String> waiting =
                kinds.stream().map(kind -> ada.start(seek + kind)).toList();

        assertThat(kinds.stream().map(kind -> bob.post("/games", seek + kind).id()))
                .containsExactlyElementsOf(waiting);
    }

    @ParameterizedTest
    @ValueSource(strings = {"'rule':'exact'", "'clock':{'seconds':60}", "'opening':[1]"})
    void aKeyKnowsEachSetting(String setting) {
        ada.post("/games", "{}", "Idempotency-Key", "one").expect(201);

        ada.post("/games", "{'rule':'free','opening':[]}", "Idempotency-Key", "one")
                .expect(200);
        ada.post("/games", "{" + setting + "}", "Idempotency-Key", "one").refused(422, "idempotency-key-reused");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'opening':[1,2,1]                               | Move 3 of opening, square 1, is already taken.
            'opening':[1,10]                                | Move 2 of opening, square 10, is off the board.
            'opening':[1,4,2,5,3]                           | Move 5 of opening, square 3, wins the game.
            'opening':[1,4,2,5,3,6]                         | Move 6 of opening, square 6, comes after the end
            'opening':[1,2,3,5,4,6,8,7,9]                   | Move 9 of opening, square 9, fills the board.
            'opening':[1],'opponent':{'type':'anyone'}      | opening does not go with a quick match
            'rule':'renju'                                  | rule must be one of free, exact
            'clock':300                                     | clock must be a JSON object
            'clock':{'increment':2}                         | clock.seconds is missing
            'clock':{'seconds':1}                           | clock.seconds must be from 2 to 604800
            'clock':{'seconds':60,'increment':-1}           | clock.increment must be from 0 to 3600
            'clock':{'seconds':60},'moveSeconds':5          | Give one of them
            """)
    void aWrongSettingIsRefusedByName(String settings, String detail) {
        assertThat(ada.post("/games", "{" + settings + "}").refused(400, "invalid-request"))
                .contains(detail);
    }

    @Test
    void aTournamentHandsThemToItsGamesAndAllOfItSurvivesAnExportAndARebuild() {
        try (Service source = Service.start(TestDatabase.create());
                Service target = Service.start(TestDatabase.create())) {
            List<Client> people = List.of(source.player(), source.player());
            Contest cup = Contest.started(source.player(), ALL, people);
            JsonNode game = cup.awaitGames(1).get(0);
            for (String setting : List.of("/rule", "/opening", "/moveSeconds", "/clock/seconds", "/clock/increment")) {
                assertThat(game.at(setting)).isEqualTo(cup.read("").at(setting));
            }
            assertThat(game.get("moves")).isEqualTo(game.get("opening")).hasSize(3);
            cup.playOn();
            assertThat(cup.line(people.get(0).id())).contains("1.0 points");
            people.get(0)
                    .post("/games?wait=30", "{'opponent':{'level':'easy'}," + ALL + "}")
                    .expect(201);
            JsonNode games = source.anyone().get("/games").json();

            target.admin()
                    .post(
                            "/admin/import",
                            source.admin().get("/admin/export").body().getBytes(UTF_8))
                    .expect(200);
            source.rebuild();

            for (Service node : List.of(source, target)) {
                assertThat(node.anyone().get("/games").json()).isEqualTo(games);
                assertThat(node.admin().post("/admin/audit").at("/mismatches")).isEmpty();
            }
        }
    }
}
