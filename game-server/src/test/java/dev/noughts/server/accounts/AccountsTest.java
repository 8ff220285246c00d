package dev.noughts.server.accounts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Together;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.simple.JdbcClient;

class AccountsTest {
    private final Service service = Service.shared();
    private final Client anyone = service.anyone();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Zoë",
                "李雷",
                "O'Brien",
                "👨‍👩‍👧",
                "<b>x</b>",
                "'); drop table player; --",
                "{a,\"b\"}\\",
                "NULL",
                "مريم",
                "100% & more"
            })
    void namesComeBackAsGiven(String name) {
        Client player = service.player("  " + name + "\u00A0\n");

        assertThat(player.name()).isEqualTo(name);
        assertThat(player.post("/games").text("/players/X/name")).isEqualTo(name);
        assertThat(anyone.get("/players?name=" + URLEncoder.encode(name, UTF_8)).id())
                .isEqualTo(player.id());
    }

    @Test
    void aBotIsMarkedWhereverItIsShownAndStaysOne() {
        String request = "{'name':'Robby','token':'" + UUID.randomUUID() + "','bot':%s}";
        Answer created = anyone.post("/players", request.formatted(true)).expect(201);
        Client bot = anyone.withToken(created.text("/token"));
        Answer game = bot.game(bot.startWith(service.player(), ""));

        assertThat(List.of(created.text("/bot"), bot.get("/me").text("/bot"), game.text("/players/X/bot")))
                .containsOnly("true");
        assertThat(game.text("/players/O/bot")).isEqualTo("false");
        anyone.post("/players", request.formatted(true)).expect(200);
        assertThat(anyone.post("/players", request.formatted(false)).refused(400, "invalid-request"))
                .contains("never changes");
        bot.send("PATCH", "/me", "{'name':'Robby','bot':false}").refused(400, "invalid-request");
    }

    @Test
    void namesThatLookTheSameAreTaken() {
        service.player("Ada");
        service.player("Renée Straße");

        for (String twin : List.of(
                "ADA",
                "A\u200Bda",
                "Ada\u200B",
                "\u200B ada",
                "Ａｄａ",
                "RENE\u0301E STRASSE",
                "Renée  Straße",
                "deleted PLAYER",
                "Computer (expert)",
                "Computer (master)")) {
            anyone.post("/players", Map.of("name", twin)).refused(409, "name-taken");
        }
    }

    @Test
    void aNameHasOneToThirtyTwoVisibleCharactersAsAReaderCountsThem() {
        service.player("👨‍👩‍👧".repeat(32));

        for (String name : List.of(
                "",
                " ",
                "\u200B",
                "\u3164",
                "\u2800",
                "\u0301",
                "x".repeat(33),
                "a\u202Eb",
                "a\nb",
                "a\u0000",
                "a\u001B[0m",
                "a" + "\u0301".repeat(600))) {
            assertThat(anyone.post("/players", Map.of("name", name)).refused(400, "invalid-request"))
                    .startsWith("name ");
        }
        anyone.post("/players", "{'name':'a\\ud800'}").refused(400, "invalid-request");
    }

    @Test
    void aBroughtTokenMakesRegisteringSafeToRepeatAndIsStoredHashed() {
        String token = UUID.randomUUID().toString();
        Map<String, String> request = Map.of("name", "Careful", "token", token);

        List<Answer> answers = Together.run(8, i -> anyone.post("/players", request));

        assertThat(answers).extracting(Answer::status).containsOnlyOnce(201).containsOnly(200, 201);
        assertThat(answers)
                .extracting(Answer::id)
                .containsOnly(anyone.withToken(token).get("/me").id());
        anyone.post("/players", Map.of("name", "Careful")).refused(409, "name-taken");
        anyone.post("/players", Map.of("name", "Careless", "token", token)).refused(400, "invalid-request");
        anyone.post("/players", Map.of("name", "Careless", "token", "short")).refused(400, "invalid-request");
        assertThat(tablesHolding(token)).isEmpty();
    }

    @Test
    void aNewNameShowsEverywhereAndFreesTheOld() {
        Client ada = service.player();
        Client bob = service.player();
        String game = ada.startWith(bob, "");

        ada.send("PATCH", "/me", Map.of("name", bob.name())).refused(409, "name-taken");
        assertThat(ada.send("PATCH", "/me", "{'name':'Lovelace'}").text("/name"))
                .isEqualTo("Lovelace");

        assertThat(ada.move(game, 1).text("/players/X/name")).isEqualTo("Lovelace");
        assertThat(bob.get("/games/" + game + "/replay").text("/frames/0/game/players/X/name"))
                .isEqualTo("Lovelace");
        service.player(ada.name());
    }

    @Test
    void deletingAnAccountErasesItsNamesAndLeavesItsOpponentsRecords() {
        Client leaver = service.player("Evanescent");
        Client bob = service.player();
        String finished = leaver.beat(bob).id();
        String underWay = leaver.alternate(bob, leaver.startWith(bob, ""), 1, 2).id();
        String barelyBegun = bob.startWith(leaver, "");
        String invitation = bob.start("{'opponent':{'type':'player','name':'Evanescent'}}");
        String guests = leaver.play(leaver.start("{'opponent':{'type':'guest','name':'Evanescent II'}}"), 1, 4, 2, 5, 3)
                .id();
        assertThat(tablesHolding("Evanescent")).containsExactly("player");

        leaver.send("DELETE", "/me", "").expect(204);

        leaver.get("/me").refused(401, "unauthenticated");
        assertThat(Stream.of(underWay, barelyBegun, invitation)
                        .map(game -> bob.game(game).text("/result/reason")))
                .containsExactly("resignation", "cancelled", "declined");
        assertThat(bob.game(finished).text("/players/X/name")).isEqualTo("Deleted player");
        bob.post("/games/" + finished + "/rematch").refused(404, "not-found");
        assertThat(bob.game(guests).text("/players/O/name")).isEqualTo("Deleted player");
        assertThat(bob.get("/players/" + bob.id() + "/versus/" + leaver.id()).text(""))
                .isEqualTo("{'wins':1,'ties':0,'losses':1}");
        assertThat(bob.get("/me").number("/losses")).isEqualTo(1);
        assertThat(bob.get("/players/" + leaver.id()).text("/rank")).isNull();
        assertThat(bob.get("/leaderboard?host=" + leaver.id()).at("/entries")).isEmpty();
        assertThat(tablesHolding("Evanescent")).isEmpty();
        service.player("Evanescent");
    }

    @Test
    void anOperatorCanRenameRekeyAndDeleteButAPlayerCannot() {
        Client ada = service.player();
        String path = "/admin/players/" + ada.id();

        ada.send("DELETE", path, "").refused(401, "unauthenticated");
        assertThat(service.admin().send("PATCH", path, "{'name':'Polite'}").text("/name"))
                .isEqualTo("Polite");
        assertThat(ada.withToken(service.admin().post(path + "/token").text("/token"))
                        .get("/me")
                        .text("/name"))
                .isEqualTo("Polite");
        service.admin().send("DELETE", path, "").expect(204);
        service.admin().post(path + "/token").refused(404, "not-found");
        service.admin()
                .send("PATCH", "/admin/players/computer-expert", "{'name':'Hal'}")
                .refused(404, "not-found");
    }

    private List<String> tablesHolding(String text) {
        JdbcClient jdbc = service.jdbc();
        return jdbc
                .sql("select tablename from pg_tables where schemaname = 'public'")
                .query(String.class)
                .list()
                .stream()
                .filter(table -> jdbc.sql("select exists (select from " + table + " t where t::text ilike ?)")
                        .param("%" + text + "%")
                        .query(Boolean.class)
                        .single())
                .toList();
    }
}
