package dev.noughts.cli;

import static dev.noughts.cli.ScriptedAnswers.ADA;
import static dev.noughts.cli.ScriptedAnswers.NO_GAMES;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;

/** Answers requests from a script, to misbehave as the real server cannot be made to. */
final class ScriptedServer implements AutoCloseable {
    record Seen(String route, String key, String body) {}

    final List<Seen> seen = new CopyOnWriteArrayList<>();
    private final Queue<HttpHandler> script = new ConcurrentLinkedQueue<>();
    private final CompletableFuture<Boolean> closing = new CompletableFuture<>();
    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);

    ScriptedServer() throws IOException {
        server.createContext("/", exchange -> {
            try (exchange) {
                String route = exchange.getRequestURI().toString();
                if (route.matches("/installation|.*/me/stream.*|.*status=playing.*")) {
                    // Outside the script: as a server with no arranged games and nothing closed.
                    answering(route.contains("/games") ? 200 : 404, NO_GAMES, 0).handle(exchange);
                    return;
                }
                seen.add(new Seen(
                        route,
                        exchange.getRequestHeaders().getFirst("Idempotency-Key"),
                        new String(exchange.getRequestBody().readAllBytes(), UTF_8)));
                requireNonNullElse(script.poll(), answering(500, "", 0)).handle(exchange);
            }
        });
        server.start();
    }

    String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    ScriptedServer answers(String body) {
        return answers(200, body);
    }

    ScriptedServer answers(int status, String body) {
        script.add(answering(status, body, 0));
        return this;
    }

    /** Registers Ada, and starts this game for her. */
    ScriptedServer starts(String game) {
        return answers("{}").answers(201, ADA).answers(201, game).answers(NO_GAMES);
    }

    ScriptedServer hangsUp() {
        script.add(exchange -> {});
        return this;
    }

    ScriptedServer hangsUpAfter(String partOfABody) {
        script.add(answering(200, partOfABody, 100));
        return this;
    }

    ScriptedServer redirectsTo(String address) {
        script.add(exchange -> {
            exchange.getResponseHeaders().add("Location", address);
            exchange.sendResponseHeaders(302, -1);
        });
        return this;
    }

    /** Keeps the connection open and says no more. With no part of a body, it does not even send the headers. */
    ScriptedServer fallsSilentAfter(String partOfABody) {
        script.add(exchange -> {
            if (!partOfABody.isEmpty()) {
                exchange.sendResponseHeaders(200, 0);
                exchange.getResponseBody().write(partOfABody.getBytes(UTF_8));
                exchange.getResponseBody().flush();
            }
            closing.join();
        });
        return this;
    }

    private static HttpHandler answering(int status, String body, int bytesWithheld) {
        return exchange -> {
            byte[] bytes = body.getBytes(UTF_8);
            exchange.getResponseHeaders().add("Connection", "close");
            exchange.sendResponseHeaders(status, bytes.length + bytesWithheld);
            exchange.getResponseBody().write(bytes);
            exchange.getResponseBody().flush();
            if (bytesWithheld > 0) {
                throw new IOException("Hanging up");
            }
        };
    }

    @Override
    public void close() {
        closing.complete(true);
        server.stop(0);
    }
}
