package dev.noughts.server.security;

import static java.util.Objects.requireNonNull;

import dev.noughts.command.bus.Commands;
import dev.noughts.kernel.fairplay.Attribution;
import dev.noughts.keys.Scope;
import dev.noughts.log.RequestKey;
import dev.noughts.server.request.Parameters;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.context.SecurityContextHolder;

/** Whoever called an admin route: the admin, or a service, known by its key's id. */
public record Operator(String id, String name, List<Scope> scopes) implements Bearer {
    static final Operator ADMIN = new Operator("admin", "admin", List.of(Scope.values()));

    public static Operator required() {
        return (Operator)
                requireNonNull(requireNonNull(SecurityContextHolder.getContext().getAuthentication())
                        .getPrincipal());
    }

    public Attribution because(@Nullable String reason) {
        return new Attribution(id, name, reason);
    }

    /** The request's idempotency key, as stored. Each operator has keys of their own for each route. */
    public Optional<RequestKey> requestKey(Parameters parameters, String route, String meaning) {
        return parameters.idempotencyKey().map(key -> Commands.storedKey(key, id + "/" + route, meaning));
    }
}
