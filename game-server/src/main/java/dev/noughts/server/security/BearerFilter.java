package dev.noughts.server.security;

import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.keys.Scope;
import dev.noughts.keys.ServiceKey;
import dev.noughts.keys.ServiceKeys;
import dev.noughts.players.TokenHash;
import dev.noughts.players.Tokens;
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
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.dao.DataAccessException;
import org.springframework.http.HttpHeaders;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.GrantedAuthority;
import org.springframework.security.core.authority.AuthorityUtils;
import org.springframework.security.core.context.SecurityContextHolder;

/**
 * Finds out whose token a request carries, and so whose limit a read counts against. An unknown one counts as none,
 * so public routes still answer.
 */
record BearerFilter(Tokens tokens, ServiceKeys keys, AdminToken adminToken, RateLimits limits, Problems problems)
        implements Filter {
    static final String PLAYER = "player";
    static final String ADMIN = "admin";
    static final String SERVICE = "service";

    private static final List<String> READS = List.of("GET", "HEAD");

    @Override
    public void doFilter(ServletRequest request, ServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        try {
            identify((HttpServletRequest) request);
        } catch (DataAccessException | Refusal e) {
            problems.of(e).writeTo((HttpServletResponse) response);
            return;
        }
        chain.doFilter(request, response);
    }

    private void identify(HttpServletRequest request) {
        Optional<TokenHash> token = Caller.tokenIn(request.getHeader(HttpHeaders.AUTHORIZATION));
        if (token.filter(adminToken::is).isPresent()) {
            signIn(Operator.ADMIN, Stream.of(ADMIN));
            return;
        }
        // Looked up even when its address is over the limit, so that nobody can shut out the players beside them.
        Optional<Caller> caller = token.flatMap(hash -> tokens.owner(hash).map(player -> new Caller(player, hash)));
        boolean reads =
                READS.contains(request.getMethod()) && request.getServletPath().startsWith("/api/");
        if (caller.isPresent()) {
            signIn(caller.get(), Stream.of(PLAYER));
            if (reads) {
                limits.read(caller.get().id());
            }
            return;
        }
        Optional<ServiceKey> key = token.flatMap(keys::withToken);
        if (key.isPresent()) {
            Stream<String> scopes = key.get().scopes().stream().map(Scope::name);
            signIn(new Operator(key.get().id().toString()), Stream.concat(Stream.of(SERVICE), scopes));
        } else if (reads || token.isPresent()) {
            limits.anonymousRead(request.getRemoteAddr());
        }
    }

    private static void signIn(Object principal, Stream<String> authorities) {
        List<GrantedAuthority> granted = AuthorityUtils.createAuthorityList(authorities.toList());
        SecurityContextHolder.getContext()
                .setAuthentication(UsernamePasswordAuthenticationToken.authenticated(principal, null, granted));
    }
}
