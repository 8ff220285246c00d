package dev.noughts.server.security;

import dev.noughts.log.work.Failures;
import dev.noughts.players.TokenHash;
import dev.noughts.players.Tokens;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Tells whatever stays open on a token when that has been replaced, on any node, or its player deleted. */
@Component
public final class TokenWatch {
    private final Tokens tokens;
    private final Failures failures;
    private final Map<Runnable, TokenHash> watchers = new ConcurrentHashMap<>();

    TokenWatch(Tokens tokens, Failures failures) {
        this.tokens = tokens;
        this.failures = failures;
    }

    /** The action runs once, and must not block. Gives what ends the watch. */
    public Runnable whenLapsed(TokenHash token, Runnable action) {
        watchers.put(action, token);
        return () -> watchers.remove(action);
    }

    @Scheduled(fixedDelay = 1000)
    void check() {
        failures.watch("stream-tokens", () -> {
            Map<Runnable, TokenHash> checked = Map.copyOf(watchers);
            Set<TokenHash> current = tokens.current(Set.copyOf(checked.values()));
            checked.forEach((action, token) -> {
                if (!current.contains(token) && watchers.remove(action) != null) {
                    action.run();
                }
            });
        });
    }
}
