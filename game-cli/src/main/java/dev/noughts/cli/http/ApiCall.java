package dev.noughts.cli.http;

import static dev.noughts.cli.json.ApiJson.MAPPER;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.noughts.cli.terminal.CliError;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;

/**
 * One call to the API.
 *
 * @param patience how long the server may stay silent
 */
public record ApiCall(String method, String route, Map<String, String> headers, BodyPublisher body, Duration patience) {
    private static final Duration USUAL_PATIENCE = Duration.ofSeconds(15);

    public static ApiCall get(String route) {
        return of("GET", route);
    }

    public static ApiCall of(String method, String route) {
        return new ApiCall(method, route, Map.of(), BodyPublishers.noBody(), USUAL_PATIENCE);
    }

    public static ApiCall of(String method, String route, Map<String, ?> body) {
        return of(method, route).carrying("application/json", BodyPublishers.ofString(MAPPER.writeValueAsString(body)));
    }

    /** A POST that takes effect once, however often it is sent. */
    public static ApiCall command(String route, Map<String, ?> body) {
        return of("POST", route, body).keyed();
    }

    /** With an idempotency key, which stays the same on every try. */
    public ApiCall keyed() {
        return with("Idempotency-Key", UUID.randomUUID().toString());
    }

    /** Text as one part of a route or a query. */
    public static String escape(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }

    public ApiCall as(String token) {
        if (!token.matches("[!-~]+")) {
            throw new CliError(
                    "A token holds only ASCII letters, digits and punctuation. Check that it was copied whole.");
        }
        return with("Authorization", "Bearer " + token);
    }

    public ApiCall carrying(String type, BodyPublisher content) {
        return new ApiCall(method, route, headers, content, patience).with("Content-Type", type);
    }

    private ApiCall with(String header, String value) {
        Map<String, String> more = new LinkedHashMap<>(headers);
        more.put(header, value);
        return new ApiCall(method, route, more, body, patience);
    }

    /** For an answer that is expected to take this long. */
    public ApiCall taking(Duration time) {
        return new ApiCall(method, route, headers, body, time.plus(USUAL_PATIENCE));
    }

    /** How long the server is expected to take. */
    Duration expected() {
        return patience.minus(USUAL_PATIENCE);
    }

    HttpRequest to(ServerAddress server) {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(server.route(route)).method(method, body);
        headers.forEach(request::header);
        // A server takes a bare "noughts-cli" for version 1.0.0, and tells it newer games in older terms.
        return request.headers("Accept", "application/json, */*", "User-Agent", "noughts-cli/2")
                .build();
    }
}
