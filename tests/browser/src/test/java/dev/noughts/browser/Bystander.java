package dev.noughts.browser;

import com.google.gson.JsonParser;
import com.microsoft.playwright.APIRequestContext;
import com.microsoft.playwright.APIResponse;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.RequestOptions;
import java.util.UUID;

/** A player who uses the API alone, to make the history that a page then shows. */
final class Bystander {
    final String id;
    private final APIRequestContext http;
    private final String token = UUID.randomUUID().toString();

    Bystander(Tab tab, String name) {
        this(tab, name, false);
    }

    Bystander(Tab tab, String name, boolean bot) {
        http = tab.page.request();
        id = idOf(send("POST", "/players", "{'name':'%s','token':'%s','bot':%s}".formatted(name, token, bot)));
    }

    /** Starts a game with these settings, makes these moves, and gives its id. */
    String play(String settings, int... squares) {
        String game = idOf(send("POST", "/games", settings));
        for (int square : squares) {
            send("POST", "/games/" + game + "/moves?wait=30", "{'square':" + square + "}");
        }
        return game;
    }

    /** Wins a 3×3 game in which both move, and gives its id. */
    String beat(Bystander loser) {
        return beat(loser, 3);
    }

    String beat(Bystander loser, int side) {
        return beat(loser, "'size':{'rows':%d,'columns':%d,'inARow':3}".formatted(side, side));
    }

    String beat(Bystander loser, String settings) {
        String game = play("{'opponent':{'type':'link'},'mark':'X','first':'X',%s}".formatted(settings));
        loser.end(game, "join");
        move(game, 1);
        loser.move(game, 2);
        return loser.end(game, "resign");
    }

    void move(String game, int square) {
        send("POST", "/games/" + game + "/moves", "{'square':" + square + "}");
    }

    /** Invites a player to a game in which they are O and move second, and gives its id. */
    String invite(String player) {
        return play("{'opponent':{'type':'player','id':'%s'},'mark':'X','first':'X'}".formatted(player));
    }

    /** Makes a tournament with these settings, and gives its id. */
    String organise(String settings) {
        return idOf(send("POST", "/tournaments", settings));
    }

    String end(String game, String command) {
        return idOf(send("POST", "/games/" + game + "/" + command, ""));
    }

    String send(String method, String path, String body) {
        APIResponse answer = http.fetch(
                "/api/v1" + path,
                RequestOptions.create()
                        .setMethod(method)
                        .setHeader("Authorization", path.equals("/players") ? "" : "Bearer " + token)
                        .setData(body.replace('\'', '"')));
        PlaywrightAssertions.assertThat(answer).isOK();
        return answer.text();
    }

    private static String idOf(String answer) {
        return JsonParser.parseString(answer).getAsJsonObject().get("id").getAsString();
    }
}
