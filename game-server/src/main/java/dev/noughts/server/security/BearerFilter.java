package dev.noughts.server.security;

import dev.noughts.server.players.TokenHash;
import dev.noughts.server.players.Tokens;
import dev.noughts.server.problem.Problem;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import org.springframework.dao.DataAccessException;
import org.springframework.http.HttpHeaders;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.GrantedAuthority;
import org.springframework.security.core.authority.AuthorityUtils;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.web.filter.OncePerRequestFilter;

/** Finds out whose token a request carries. An unknown one counts as none, so public routes still answer. */
final class BearerFilter extends OncePerRequestFilter {
    static final String PLAYER = "player";
    static final String ADMIN = "admin";

    private static final String SCHEME = "Bearer ";

    private final Tokens tokens;
    private final AdminToken adminToken;

    BearerFilter(Tokens tokens, AdminToken adminToken) {
        this.tokens = tokens;
        this.adminToken = adminToken;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        String header = request.getHeader(HttpHeaders.AUTHORIZATION);
        if (header != null && header.regionMatches(true, 0, SCHEME, 0, SCHEME.length())) {
            try {
                identify(TokenHash.of(header.substring(SCHEME.length()).strip()));
            } catch (DataAccessException e) {
                Problem.of(e).writeTo(response);
                return;
            }
        }
        chain.doFilter(request, response);
    }

    private void identify(TokenHash token) {
        if (adminToken.is(token)) {
            signIn(ADMIN, ADMIN);
        } else {
            tokens.owner(token).ifPresent(player -> signIn(new Caller(player, token), PLAYER));
        }
    }

    private static void signIn(Object principal, String authority) {
        List<GrantedAuthority> granted = AuthorityUtils.createAuthorityList(authority);
        SecurityContextHolder.getContext()
                .setAuthentication(UsernamePasswordAuthenticationToken.authenticated(principal, null, granted));
    }
}
