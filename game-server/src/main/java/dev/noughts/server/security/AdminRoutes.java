package dev.noughts.server.security;

import static dev.noughts.kernel.refusal.RefusalCode.FORBIDDEN;
import static dev.noughts.kernel.refusal.RefusalCode.UNAUTHENTICATED;
import static org.springframework.security.web.servlet.util.matcher.PathPatternRequestMatcher.pathPattern;

import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.kernel.text.Words;
import dev.noughts.keys.Scope;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.authority.AuthorityUtils;
import org.springframework.security.web.util.matcher.RequestMatcher;
import org.springframework.security.web.util.matcher.RequestMatchers;

/** Which scope opens which admin route. Routes are named one by one, so that a new one is the admin's alone. */
final class AdminRoutes {
    static final RequestMatcher ALL =
            RequestMatchers.anyOf(pathPattern("/api/v1/admin/**"), pathPattern("/actuator/prometheus/**"));

    private static final Map<RequestMatcher, Scope> SCOPES = Map.ofEntries(
            route("/players", Scope.PLAYERS),
            route("/players/*", Scope.PLAYERS),
            route("/players/*/token", Scope.PLAYERS),
            route("/games", Scope.GAMES),
            route("/games/*/abort", Scope.GAMES),
            route("/results", Scope.RESULTS),
            route("/seasons", Scope.GAMES),
            route("/tournaments", Scope.GAMES),
            route("/games/*/void", Scope.MODERATION),
            route("/players/*/ban", Scope.MODERATION),
            route("/actions", Scope.MODERATION));

    private AdminRoutes() {}

    static boolean admit(@Nullable Authentication caller, HttpServletRequest request) {
        Set<String> granted = granted(caller);
        return granted.contains(BearerFilter.ADMIN)
                || scopeOf(request).map(Scope::name).filter(granted::contains).isPresent();
    }

    static Refusal refusal(@Nullable Authentication caller, HttpServletRequest request) {
        String needs = "This needs the admin token"
                + scopeOf(request)
                        .map(scope -> " or a service key with the scope " + Words.of(scope))
                        .orElse("");
        return granted(caller).contains(BearerFilter.SERVICE)
                ? FORBIDDEN.because(needs + ". The scopes of your key do not reach it.")
                : UNAUTHENTICATED.because(needs + ", sent as \"Authorization: Bearer TOKEN\".");
    }

    private static Set<String> granted(@Nullable Authentication caller) {
        return caller == null ? Set.of() : AuthorityUtils.authorityListToSet(caller.getAuthorities());
    }

    private static Optional<Scope> scopeOf(HttpServletRequest request) {
        return SCOPES.entrySet().stream()
                .filter(route -> route.getKey().matches(request))
                .map(Map.Entry::getValue)
                .findAny();
    }

    private static Map.Entry<RequestMatcher, Scope> route(String path, Scope scope) {
        return Map.entry(pathPattern("/api/v1/admin" + path), scope);
    }
}
