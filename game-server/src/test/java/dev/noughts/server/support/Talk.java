package dev.noughts.server.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.net.URI;
import java.net.http.WebSocket;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import tools.jackson.databind.JsonNode;

/** Someone on the socket, by way of the JDK's own client. In a request's text, ' stands for ". */
public final class Talk implements AutoCloseable, WebSocket.Listener {
    private final StringBuilder part = new StringBuilder();
    private final AtomicInteger ids = new AtomicInteger();
    private final Map<String, CompletableFuture<JsonNode>> answers = new ConcurrentHashMap<>();
    private final BlockingQueue<JsonNode> others = new LinkedBlockingQueue<>();
    private final CompletableFuture<Integer> closed = new CompletableFuture<>();
    private final WebSocket socket;

    /** Says hello if the client has a token. */
    public Talk(Client client, String... header) {
        WebSocket.Builder builder = Client.HTTP.newWebSocketBuilder();
        if (header.length > 0) {
            builder.header(header[0], header[1]);
        }
        socket = builder.buildAsync(URI.create(client.address().replace("http", "ws") + "/api/v1/socket"), this)
                .join();
        if (client.token() != null) {
            ok("'type':'hello','token':'%s'", client.token());
        }
    }

    public WebSocket socket() {
        return socket;
    }

    @SuppressWarnings("AnnotateFormatMethod") // Tests put their requests together.
    public CompletableFuture<JsonNode> send(String fields, Object... values) {
        String id = "r" + ids.incrementAndGet();
        CompletableFuture<JsonNode> answer = new CompletableFuture<>();
        answers.put(id, answer);
        sendText("{'id':'" + id + "'," + fields.formatted(values) + "}");
        return answer.orTimeout(60, TimeUnit.SECONDS);
    }

    public void sendText(String text) {
        socket.sendText(text.replace('\'', '"'), true).join();
    }

    public JsonNode ask(String fields, Object... values) {
        return send(fields, values).join();
    }

    /** The body of a success. */
    public JsonNode ok(String fields, Object... values) {
        JsonNode answer = ask(fields, values);
        assertThat(answer.get("status").intValue()).as("%s", answer).isBetween(200, 204);
        return answer.get("body");
    }

    public CompletableFuture<JsonNode> move(String game, int square) {
        return send("'type':'move','game':'%s','body':{'square':%d}", game, square);
    }

    /** The next message that is no answer to {@link #send}. */
    public JsonNode next() {
        return await().until(others::poll, Objects::nonNull);
    }

    public int closeCode() {
        return closed.orTimeout(60, TimeUnit.SECONDS).join();
    }

    /** The status, followed by the code if it is a refusal. */
    public static String outcome(JsonNode answer) {
        return (answer.get("status") + " " + answer.at("/body/code").asString("")).strip();
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
        part.append(text);
        if (last) {
            JsonNode message = Client.JSON.readTree(part.toString());
            part.setLength(0);
            Optional.ofNullable(answers.remove(message.path("id").asString("")))
                    .ifPresentOrElse(answer -> answer.complete(message), () -> others.add(message));
        }
        from.request(1);
        return null;
    }

    @Override
    public CompletionStage<?> onClose(WebSocket from, int code, String reason) {
        closed.complete(code);
        return null;
    }

    @Override
    public void onError(WebSocket from, Throwable failure) {
        closed.completeExceptionally(failure);
    }

    @Override
    public void close() {
        socket.abort();
    }
}
