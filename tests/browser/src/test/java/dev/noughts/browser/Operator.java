package dev.noughts.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;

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
        delete("/players/" + player + "/ban");
    }

    /** Deletes every player, and waits until no game is left that could end later. */
    void deleteEveryone() {
        await("a server with no players, results or open games")
                .pollDelay(Duration.ZERO)
                .atMost(Duration.ofMinutes(1))
                .untilAsserted(() -> {
                    JsonArray players = list("/admin/players", "players");
                    for (JsonElement player : players) {
                        delete("/players/" + player.getAsJsonObject().get("id").getAsString());
                    }
                    assertThat(players).isEmpty();
                    assertThat(list("/games?status=waiting", "games")).isEmpty();
                    assertThat(list("/games?status=playing", "games")).isEmpty();
                    assertThat(list("/leaderboard", "entries")).isEmpty();
                });
    }

    JsonObject post(String path, String body) {
        return read(send("POST", "/admin" + path, body));
    }

    private JsonArray list(String path, String field) {
        return read(send("GET", path, "")).getAsJsonArray(field);
    }

    private void delete(String path) {
        assertThat(send("DELETE", "/admin" + path, "").statusCode()).isEqualTo(204);
    }

    private static JsonObject read(HttpResponse<String> answer) {
        assertThat(answer.statusCode()).as(answer.body()).isBetween(200, 201);
        return JsonParser.parseString(answer.body()).getAsJsonObject();
    }

    private HttpResponse<String> send(String method, String path, String body) {
        HttpRequest request = HttpRequest.newBuilder(URI.create(server.address() + "/api/v1" + path))
                .header("Authorization", "Bearer " + TOKEN)
                .method(method, BodyPublishers.ofString(body.replace('\'', '"')))
                .build();
        return HTTP.sendAsync(request, BodyHandlers.ofString()).join();
    }
}
