package dev.noughts.compatibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.noughts.testdb.TestDatabase;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awaitility.Awaitility;

/** A packaged server, as a process that is set up by variables alone. */
record Server(Process process, String address, TestDatabase database) implements AutoCloseable {
    static final String ADMIN = "the-admin-token-of-the-compatibility-tests";

    private static final Pattern READY = Pattern.compile("ready at (\\S+)\\R");
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    static {
        Awaitility.setDefaultTimeout(Duration.ofMinutes(2));
    }

    static Server start(Jar jar, TestDatabase database, Map<String, String> settings) throws IOException {
        Map<String, String> variables = new HashMap<>(settings);
        variables.put("SERVER_PORT", "0");
        variables.put("SPRING_DATASOURCE_URL", database.jdbcUrl());
        variables.put("SPRING_DATASOURCE_USERNAME", database.username());
        variables.put("SPRING_DATASOURCE_PASSWORD", database.password());
        variables.put("NOUGHTS_ADMIN_TOKEN", ADMIN);
        Path log = Files.createTempFile(Path.of("target"), jar + "-", ".log");
        Process process = jar.with(variables).redirectOutput(log.toFile()).start();
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));

        await().until(() -> READY.matcher(Files.readString(log)).find() || !process.isAlive());
        Matcher ready = READY.matcher(Files.readString(log));
        assertThat(ready.find()).as(Files.readString(log)).isTrue();
        return new Server(process, ready.group(1), database);
    }

    /** Headers are given as name, value, name, value. */
    HttpResponse<String> send(String method, String path, String token, String body, String... headers) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(address + path))
                .method(method, HttpRequest.BodyPublishers.ofString(body))
                .header("Authorization", "Bearer " + token)
                .timeout(Duration.ofMinutes(1));
        return HTTP.sendAsync(
                        (headers.length == 0 ? request : request.headers(headers)).build(),
                        HttpResponse.BodyHandlers.ofString())
                .join();
    }

    /** The answer of a route of the API, which must not refuse. In the body, ' stands for ". */
    JsonNode ask(String method, String route, String token, String body) {
        HttpResponse<String> answer = send(method, "/api/v1" + route, token, body.replace('\'', '"'));
        assertThat(answer.statusCode()).as(answer.body()).isBetween(200, 299);
        return json(answer.body());
    }

    JsonNode read(String route) {
        return ask("GET", route, ADMIN, "");
    }

    JsonNode admin(String route, String body) {
        return ask("POST", "/admin" + route, ADMIN, body);
    }

    Person register(String name) {
        JsonNode account = ask("POST", "/players", ADMIN, "{'name':'" + name + "'}");
        return new Person(account.get("id").asText(), account.get("token").asText());
    }

    record Person(String id, String token) {}

    static JsonNode json(String text) {
        try {
            return new ObjectMapper().readTree(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
