package dev.noughts.command.bus;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;

import dev.noughts.kernel.command.PlayerRequest;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.log.EventLog;
import dev.noughts.log.RequestKey;
import java.util.Map;
import org.axonframework.commandhandling.CommandBus;
import org.axonframework.commandhandling.GenericCommandMessage;
import org.axonframework.commandhandling.gateway.CommandGateway;
import org.axonframework.commandhandling.gateway.DefaultCommandGateway;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Sends commands through Axon's gateway, on the caller's thread. Each returns once its events are committed. */
@Component
public final class Commands {
    /** The metadata that names the player on whose request a command was sent. */
    public static final String SENDER = "sender";

    private static final int LONGEST_KEY = 128;

    private final CommandGateway gateway;
    private final EventLog<?> log;

    /** Marks the beans that have {@code @CommandHandler} methods but are no aggregate. What they send inherits key and sender. */
    public interface Handlers {}

    Commands(CommandBus bus, EventLog<?> log) {
        this.gateway = DefaultCommandGateway.builder().commandBus(bus).build();
        this.log = log;
    }

    /** The way in for players. With a key, asking again acts once. */
    public <R> R request(PlayerRequest request, @Nullable String key, Class<R> answer) {
        return request(request.player(), request, key == null ? null : storedKey(key, request), answer);
    }

    /** The same for a command that an operator could send too. */
    public <R> R request(PlayerId sender, Object command, @Nullable RequestKey key, Class<R> answer) {
        Map<String, Object> metadata =
                key == null ? Map.of(SENDER, sender) : Map.of(SENDER, sender, RequestKey.METADATA, key);
        return send(new GenericCommandMessage<>(command, metadata), answer);
    }

    /** The way in for operators, who have no rate and no seat. With a key, asking again acts once. */
    public <R> R order(Object command, @Nullable RequestKey key, Class<R> answer) {
        return send(
                new GenericCommandMessage<>(command, key == null ? Map.of() : Map.of(RequestKey.METADATA, key)),
                answer);
    }

    /** For the service's own commands. */
    public <R> R send(Object command, Class<R> answer) {
        return log.inOneEra(() -> answer.cast(gateway.sendAndWait(command)));
    }

    public static RequestKey storedKey(String key, PlayerRequest request) {
        return storedKey(key, request.player() + "/" + request.scope(), request.meaning());
    }

    public static RequestKey storedKey(String key, String scope, String meaning) {
        if (key.isEmpty() || key.length() > LONGEST_KEY) {
            throw INVALID_REQUEST.because(
                    "Idempotency-Key must be 1 to " + LONGEST_KEY + " characters. A UUID does well.");
        }
        return RequestKey.of(scope, key, meaning);
    }
}
