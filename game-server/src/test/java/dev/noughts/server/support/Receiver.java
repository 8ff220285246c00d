package dev.noughts.server.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.awaitility.Awaitility.await;

import com.standardwebhooks.Webhook;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntUnaryOperator;
import tools.jackson.databind.JsonNode;

/** Another application's end of a webhook. */
public final class Receiver implements AutoCloseable {
    /** In place of a status: the request is left unanswered. */
    public static final int SILENCE = 0;

    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Post> posts = new CopyOnWriteArrayList<>();
    private volatile IntUnaryOperator statuses = number -> 204;
    private String secret;

    public record Post(String path, Headers headers, String body) {
        public String id() {
            return headers.getFirst("webhook-id");
        }

        public JsonNode json() {
            return Client.JSON.readTree(body);
        }

        public String game() {
            return json().at("/data/game/id").asString();
        }
    }

    public Receiver() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/", this::take);
        server.setExecutor(threads);
        server.start();
    }

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/results";
    }

    /** Gives the new webhook's id. */
    public String subscribe(Client admin) {
        return subscribe(admin, url());
    }

    public String subscribe(Client admin, String url) {
        Answer added = admin.post("/admin/webhooks", Map.of("url", url)).expect(201);
        secret = added.text("/secret");
        return added.id();
    }

    /** Chooses each status by the number of its request, from 1. */
    public void answer(IntUnaryOperator statuses) {
        this.statuses = statuses;
    }

    /** All that has come, failed attempts included, once Standard Webhooks' own library has checked it. */
    public List<Post> posts() {
        List<Post> all = List.copyOf(posts);
        all.forEach(post ->
                assertThatNoException().isThrownBy(() -> new Webhook(secret).verify(post.body(), post.headers())));
        return all;
    }

    public int count() {
        return posts.size();
    }

    /** The game of each post, once this one is among them. */
    public List<String> gamesUpTo(String game) {
        await().until(() -> posts.stream().anyMatch(post -> post.game().equals(game)));
        return posts().stream().map(Post::game).toList();
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    private synchronized void take(HttpExchange exchange) throws IOException {
        int status = statuses.applyAsInt(posts.size() + 1);
        String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
        posts.add(new Post(exchange.getRequestURI().toString(), exchange.getRequestHeaders(), body));
        if (status != SILENCE) {
            exchange.getResponseHeaders().add("Location", url() + "/moved");
            exchange.sendResponseHeaders(status, -1);
            exchange.close();
        }
    }
}
