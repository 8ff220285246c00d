package dev.noughts.faults.wire;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** One WebSocket, on which requests may overlap. Once it has ended, each gets a reply that says how. */
public final class Channel implements AutoCloseable {
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();
    // A stopping node, a broken connection, and interrupted pushes.
    private static final Set<Integer> CLOSES_OF_A_FAULT = Set.of(1001, 1006, 1013);
    private static final Reply NONE = without(0);

    private final Map<Integer, CompletableFuture<Reply>> unanswered = new ConcurrentHashMap<>();
    private final CompletableFuture<Reply> end = new CompletableFuture<>();
    private final Duration patience;
    private final CompletableFuture<WebSocket> opened;
    private CompletableFuture<WebSocket> sent;
    private int lastId;

    /** Returns at once. The last push is a missing node, which marks the end. */
    public Channel(int port, Duration patience, Consumer<JsonNode> pushes) {
        this.patience = patience;
        opened = CLIENT.newWebSocketBuilder()
                .connectTimeout(patience)
                .buildAsync(URI.create("ws://127.0.0.1:" + port + "/api/v1/socket"), new Listener(pushes));
        sent = opened;
        var unused = end.thenAccept(how -> {
            var unusedToo = opened.thenAccept(WebSocket::abort);
            unanswered.values().forEach(answer -> answer.complete(how));
            pushes.accept(Http.JSON.missingNode());
        });
    }

    /** A request that is not answered in time ends the socket, as a client that suspects its connection would. */
    public CompletableFuture<Reply> ask(Map<String, ?> request) {
        CompletableFuture<Reply> answer = new CompletableFuture<>();
        send(request, answer);
        if (end.isDone()) {
            answer.complete(end.join());
        }
        return answer.orTimeout(patience.toMillis(), TimeUnit.MILLISECONDS).exceptionally(late -> {
            close();
            return NONE;
        });
    }

    public boolean hasEnded() {
        return end.isDone();
    }

    @Override
    public void close() {
        end.complete(NONE);
    }

    private synchronized void send(Map<String, ?> request, CompletableFuture<Reply> answer) {
        Map<String, Object> message = new HashMap<>(request);
        message.put("id", ++lastId);
        unanswered.put(lastId, answer);
        sent = sent.thenCompose(socket -> socket.sendText(Http.JSON.writeValueAsString(message), true))
                .whenComplete((socket, failure) -> {
                    if (failure != null) {
                        end.complete(
                                failure.getCause() instanceof WebSocketHandshakeException refused
                                        ? refusal(refused)
                                        : NONE);
                    }
                });
    }

    private static Reply refusal(WebSocketHandshakeException refused) {
        // The node had agreed to the upgrade, so it refused nothing, and no request was sent.
        if (refused.getResponse().statusCode() == 101) {
            System.out.println("A socket broke while it opened: " + refused.getCause());
            return NONE;
        }
        return new Reply(
                refused.getResponse().statusCode(),
                Http.JSON.missingNode(),
                refused.getResponse().headers().firstValue("Retry-After").orElse(null),
                Way.SOCKET);
    }

    private static Reply without(int status) {
        return new Reply(status, Http.JSON.missingNode(), null, Way.SOCKET);
    }

    private final class Listener implements WebSocket.Listener {
        private final Consumer<JsonNode> pushes;
        private final StringBuilder text = new StringBuilder();

        Listener(Consumer<JsonNode> pushes) {
            this.pushes = pushes;
        }

        @Override
        public @Nullable CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
            socket.request(1);
            text.append(part);
            if (last) {
                take(Http.JSON.readTree(text.toString()));
                text.setLength(0);
            }
            return null;
        }

        @Override
        public @Nullable CompletionStage<?> onClose(WebSocket socket, int code, String reason) {
            end.complete(CLOSES_OF_A_FAULT.contains(code) ? NONE : without(code));
            return null;
        }

        @Override
        public void onError(WebSocket socket, Throwable failure) {
            end.complete(failure instanceof RuntimeException ? nonsense(failure.toString()) : NONE);
        }

        private void take(JsonNode message) {
            if (message.has("type")) {
                pushes.accept(message);
                return;
            }
            int status = message.required("status").asInt();
            CompletableFuture<Reply> answer =
                    unanswered.remove(message.required("id").asInt());
            if (answer == null) {
                end.complete(nonsense("An answer to nothing: " + message));
            } else {
                answer.complete(new Reply(status, message.path("body"), null, Way.SOCKET));
            }
        }

        /** With the close code of a protocol error. */
        private Reply nonsense(String what) {
            return new Reply(1002, Http.JSON.valueToTree(what), null, Way.SOCKET);
        }
    }
}
