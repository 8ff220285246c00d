package dev.noughts.server.security;

import static java.util.stream.Collectors.toSet;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.keys.ServiceKeys;
import dev.noughts.log.work.Failures;
import dev.noughts.players.Directory;
import dev.noughts.players.TokenHash;
import dev.noughts.players.Tokens;
import dev.noughts.server.jwt.Jwts;
import java.util.Collection;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Tells whatever stays open on a token when that has expired or, on any node, been replaced, revoked or deleted. */
@Component
public final class TokenWatch {
    private final Tokens tokens;
    private final Jwts jwts;
    private final Directory directory;
    private final ServiceKeys keys;
    private final Failures failures;
    private final Map<Runnable, Bearer> watchers = new ConcurrentHashMap<>();

    TokenWatch(Tokens tokens, Jwts jwts, Directory directory, ServiceKeys keys, Failures failures) {
        this.tokens = tokens;
        this.jwts = jwts;
        this.directory = directory;
        this.keys = keys;
        this.failures = failures;
    }

    /** The action runs at most once, and must not block. Gives what ends the watch. */
    public Runnable whenLapsed(Bearer bearer, Runnable action) {
        if (bearer instanceof Stranger || bearer.equals(Operator.ADMIN)) {
            return () -> {};
        }
        watchers.put(action, bearer);
        return () -> watchers.remove(action);
    }

    @Scheduled(fixedDelay = 1000)
    void check() {
        failures.watch("stream-tokens", () -> {
            Map<Runnable, Bearer> checked = Map.copyOf(watchers);
            // These first, since they need no database.
            tell(checked, this::hasExpired);
            tell(checked, withdrawnAmong(checked.values()));
        });
    }

    private void tell(Map<Runnable, Bearer> checked, Predicate<Bearer> hasLapsed) {
        checked.forEach((action, bearer) -> {
            if (hasLapsed.test(bearer) && watchers.remove(action) != null) {
                action.run();
            }
        });
    }

    private boolean hasExpired(Bearer bearer) {
        return bearer instanceof Caller caller && caller.user() != null && jwts.hasExpired(caller.user());
    }

    /** One query for each kind of token that is among them. */
    private Predicate<Bearer> withdrawnAmong(Collection<Bearer> bearers) {
        Set<TokenHash> issued = new HashSet<>();
        Set<PlayerId> signedIn = new HashSet<>();
        for (Bearer bearer : bearers) {
            if (bearer instanceof Caller caller && caller.user() == null) {
                issued.add(caller.token());
            } else if (bearer instanceof Caller caller) {
                signedIn.add(caller.id());
            }
        }
        Set<TokenHash> current = tokens.current(issued);
        Set<PlayerId> linked = directory.externalIds(signedIn).keySet();
        Set<String> services = bearers.stream().anyMatch(Operator.class::isInstance)
                ? keys.all().stream().map(key -> key.id().toString()).collect(toSet())
                : Set.of();
        return bearer -> bearer instanceof Caller caller
                ? !(caller.user() == null ? current.contains(caller.token()) : linked.contains(caller.id()))
                : !services.contains(((Operator) bearer).id());
    }
}
