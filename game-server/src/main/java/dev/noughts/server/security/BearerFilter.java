package dev.noughts.server.security;

import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.keys.Scope;
import dev.noughts.server.limits.RateLimits;
import dev.noughts.server.problem.Problems;
import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jetty.ee11.servlet.ServletContextRequest;
import org.springframework.dao.DataAccessException;
import org.springframework.http.HttpHeaders;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.GrantedAuthority;
import org.springframework.security.core.authority.AuthorityUtils;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.transaction.TransactionException;

/**
 * Tells Spring Security whose token a request carries, and counts a read against their limit. A token that does not work
 * counts as none, so public routes still answer.
 */
record BearerFilter(Bearers bearers, RateLimits limits, Problems problems) implements Filter {
    static final String PLAYER = "player";
    static final String ADMIN = "admin";
    static final String SERVICE = "service";

    private static final List<String> READS = List.of("GET", "HEAD");
    // These are posted only because they bring a game with them.
    private static final List<String> POSTED_READS =
            List.of("/api/v1/records", "/api/v1/records/convert", "/api/v1/analysis/game");

    static boolean readsTheApi(HttpServletRequest request) {
        return (READS.contains(request.getMethod()) && isForTheApi(request))
                || POSTED_READS.contains(request.getServletPath());
    }

    @Override
    public void doFilter(ServletRequest request, ServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        try {
            identify((HttpServletRequest) request);
        } catch (DataAccessException | TransactionException | Refusal e) {
            problems.of(e).writeTo((HttpServletResponse) response);
            return;
        }
        chain.doFilter(request, response);
    }

    private void identify(HttpServletRequest request) {
        // Health and the page must answer whatever token comes with them, also while it cannot be checked.
        if (!isForTheApi(request) && !AdminRoutes.ALL.matches(request)) {
            return;
        }
        // Looked up even when its address is over the limit, so that nobody can shut out the players beside them.
        Bearer bearer = bearers.of(ServletContextRequest.getServletContextRequest(request));
        if (bearer instanceof Caller caller) {
            signIn(caller, Stream.of(PLAYER));
            if (readsTheApi(request)) {
                limits.read(caller.id());
            }
        } else if (bearer instanceof Operator operator) {
            Stream<String> scopes = operator.scopes().stream().map(Scope::name);
            signIn(operator, Stream.concat(Stream.of(operator.equals(Operator.ADMIN) ? ADMIN : SERVICE), scopes));
        } else if (readsTheApi(request)
                || Bearers.tokenIn(request.getHeader(HttpHeaders.AUTHORIZATION)).isPresent()) {
            limits.anonymousRead(request.getRemoteAddr());
        }
    }

    private static boolean isForTheApi(HttpServletRequest request) {
        return request.getServletPath().startsWith("/api/");
    }

    private static void signIn(Bearer principal, Stream<String> authorities) {
        List<GrantedAuthority> granted = AuthorityUtils.createAuthorityList(authorities.toList());
        SecurityContextHolder.getContext()
                .setAuthentication(UsernamePasswordAuthenticationToken.authenticated(principal, null, granted));
    }
}
