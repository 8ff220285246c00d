package dev.noughts.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;

/** A service that uses the admin routes. */
record Operator(Server server) {
    static final String TOKEN = "the-admin-token-of-the-browser-tests";
    private static final HttpClient HTTP = HttpClient.newHttpClient();

    record Issued(String id, String token) {}

    Issued issue(String name) {
        JsonObject player = post("/players", "{'externalId':'%s','name':'%s'}".formatted(name, name));
        return new Issued(player.get("id").getAsString(), player.get("token").getAsString());
    }

    /** Withdraws a player's token, and gives the new one. */
    String replaceToken(String player) {
        return post("/players/" + player + "/token", "").get("token").getAsString();
    }

    /** Gives the game's id. */
    String arrange(String x, String o, int moveSeconds) {
        String game = "{'X':'%s','O':'%s','first':'X','moveSeconds':%d,'tag':'Spring cup'}";
        return post("/games", game.formatted(x, o, moveSeconds)).get("id").getAsString();
    }

    void liftBan(String player) {
        assertThat(send("DELETE", "/players/" + player + "/ban", "").statusCode())
                .isEqualTo(204);
    }

    JsonObject post(String path, String body) {
        HttpResponse<String> answer = send("POST", path, body);
        assertThat(answer.statusCode()).as(answer.body()).isBetween(200, 201);
        return JsonParser.parseString(answer.body()).getAsJsonObject();
    }

    private HttpResponse<String> send(String method, String path, String body) {
        HttpRequest request = HttpRequest.newBuilder(URI.create(server.address() + "/api/v1/admin" + path))
                .header("Authorization", "Bearer " + TOKEN)
                .method(method, BodyPublishers.ofString(body.replace('\'', '"')))
                .build();
        return HTTP.sendAsync(request, BodyHandlers.ofString()).join();
    }
}
