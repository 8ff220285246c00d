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
