package dev.noughts.faults.wire;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Single attempts over sockets to one port. Each player has one, which all their games share. */
public final class Sockets {
    private static final Pattern COMMAND = Pattern.compile("/api/v1/games(?:/([^/]+)/(\\w+))?(?:\\?wait=\\d+)?");

    private final int port;
    private final Map<String, SignedIn> byToken = new ConcurrentHashMap<>();

    private record SignedIn(Channel channel, CompletableFuture<Reply> hello) {}

    public Sockets(int port) {
        this.port = port;
    }

    /** Sends the command with the body and key that it has over HTTP. A socket has no {@code wait}. */
    public Reply send(Call call, Duration patience) {
        String token = requireNonNull(call.headers().get("Authorization")).substring("Bearer ".length());
        SignedIn socket = byToken.compute(
                token, (same, open) -> open == null || open.channel().hasEnded() ? signIn(token, patience) : open);
        Reply hello = socket.hello().join();
        if (!hello.succeeded()) {
            socket.channel().close();
            return hello;
        }
        return socket.channel().ask(message(call)).join();
    }

    private SignedIn signIn(String token, Duration patience) {
        Channel channel = new Channel(port, patience, push -> {});
        return new SignedIn(channel, channel.ask(Map.of("type", "hello", "token", token)));
    }

    private static Map<String, Object> message(Call call) {
        Matcher route = COMMAND.matcher(call.path());
        if (!route.matches()) {
            throw new IllegalArgumentException(call + " is no command");
        }
        Map<String, Object> message = new HashMap<>();
        message.put("key", requireNonNull(call.headers().get("Idempotency-Key")));
        message.put("body", Http.JSON.readTree(requireNonNull(call.body())));
        if (route.group(1) == null) {
            message.put("type", "start");
        } else {
            message.put("type", route.group(2).equals("moves") ? "move" : route.group(2));
            message.put("game", route.group(1));
        }
        return message;
    }
}
