package dev.noughts.server.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletionException;
import tools.jackson.databind.json.JsonMapper;

/** Someone who calls the API. Headers are given as name, value, name, value. */
public record Client(String address, String token, String id, String name) {
    public static final JsonMapper JSON = new JsonMapper();

    static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public Client on(Service node) {
        return new Client(node.address(), token, id, name);
    }

    public Client withToken(String another) {
        return new Client(address, another, id, name);
    }

    public Answer get(String path, String... headers) {
        return send("GET", path, "", headers);
    }

    public Answer post(String path) {
        return post(path, "");
    }

    public Answer post(String path, Object body, String... headers) {
        return send("POST", path, body, headers);
    }

    /** The body is bytes, an object to write as JSON, or JSON text in which ' stands for ". */
    public Answer send(String method, String path, Object body, String... headers) {
        byte[] bytes = body instanceof byte[] raw
                ? raw
                : body instanceof String text ? text.replace('\'', '"').getBytes(UTF_8) : JSON.writeValueAsBytes(body);
        HttpRequest request = request(path, headers)
                .method(method, HttpRequest.BodyPublishers.ofByteArray(bytes))
                .build();
        try {
            return new Answer(HTTP.send(request, HttpResponse.BodyHandlers.ofString(UTF_8)));
        } catch (IOException | InterruptedException e) {
            throw new CompletionException(e);
        }
    }

    public Events stream(String path, String... headers) {
        return new Events(request(path, headers).build());
    }

    /** Starts a game, and gives its id. */
    public String start(String settings) {
        return post("/games", settings).expect(201).id();
    }

    /** Starts a link game in which this player is X, and has the other join it. */
    public String startWith(Client other, String moreSettings) {
        String game = start("{'opponent':{'type':'link'}" + (moreSettings.isEmpty() ? "" : "," + moreSettings) + "}");
        other.post("/games/" + game + "/join").expect(200);
        return game;
    }

    public Answer game(String game) {
        return get("/games/" + game).expect(200);
    }

    public Answer move(String game, int square, String... headers) {
        return post("/games/" + game + "/moves", Map.of("square", square), headers);
    }

    /** Makes these moves, waiting for its turn after each. */
    public Answer play(String game, int... squares) {
        Answer last = null;
        for (int square : squares) {
            last = post("/games/" + game + "/moves?wait=30", Map.of("square", square))
                    .expect(200);
        }
        return last;
    }

    /** Makes these moves in turn with the other player, this one first. */
    public Answer alternate(Client other, String game, int... squares) {
        Answer last = null;
        for (int i = 0; i < squares.length; i++) {
            last = (i % 2 == 0 ? this : other).move(game, squares[i]).expect(200);
        }
        return last;
    }

    public Answer beat(Client other) {
        return alternate(other, startWith(other, ""), 1, 4, 2, 5, 3);
    }

    public Answer tieWith(Client other) {
        return alternate(other, startWith(other, ""), 1, 2, 3, 5, 4, 6, 8, 7, 9);
    }

    /** A path that starts with // is outside the API. */
    private HttpRequest.Builder request(String path, String... headers) {
        String full = path.startsWith("//") ? path.substring(1) : "/api/v1" + path;
        HttpRequest.Builder request =
                HttpRequest.newBuilder(URI.create(address + full)).timeout(Duration.ofSeconds(60));
        if (token != null) {
            request.header("Authorization", "Bearer " + token);
        }
        return headers.length == 0 ? request : request.headers(headers);
    }
}
