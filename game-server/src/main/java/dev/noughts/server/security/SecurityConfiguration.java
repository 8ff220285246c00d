package dev.noughts.server.security;

import static dev.noughts.kernel.refusal.RefusalCode.FORBIDDEN;
import static org.springframework.http.HttpHeaders.AUTHORIZATION;
import static org.springframework.http.HttpHeaders.WWW_AUTHENTICATE;
import static org.springframework.security.web.servlet.util.matcher.PathPatternRequestMatcher.pathPattern;

import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.keys.Scope;
import dev.noughts.server.limits.RateLimits;
import dev.noughts.server.problem.Problem;
import dev.noughts.server.problem.Problems;
import dev.noughts.server.settings.ServerSettings;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.eclipse.jetty.ee11.servlet.ServletContextRequest;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpMethod;
import org.springframework.http.HttpStatus;
import org.springframework.security.authorization.AuthorizationDecision;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configuration.EnableWebSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.access.intercept.AuthorizationFilter;
import org.springframework.security.web.firewall.RequestRejectedHandler;
import org.springframework.security.web.util.matcher.RequestMatcher;
import org.springframework.security.web.util.matcher.RequestMatchers;

/** Who may call what. Tokens travel in a header, never a cookie, so there are no sessions and no CSRF. */
@Configuration(proxyBeanMethods = false)
@EnableWebSecurity
class SecurityConfiguration {
    // Whether a player is the organiser is for the tournament to say.
    private static final RequestMatcher ORGANISING = RequestMatchers.anyOf(
            pathPattern(HttpMethod.POST, "/api/v1/tournaments/*/{command:start|next|cancel}"),
            pathPattern(HttpMethod.DELETE, "/api/v1/tournaments/*/players/*"));

    @Bean
    SecurityFilterChain security(
            HttpSecurity http,
            Bearers bearers,
            ServerSettings settings,
            AdminToken adminToken,
            RateLimits limits,
            Problems problems) {
        return http.csrf(AbstractHttpConfigurer::disable)
                .sessionManagement(AbstractHttpConfigurer::disable)
                .requestCache(AbstractHttpConfigurer::disable)
                .logout(AbstractHttpConfigurer::disable)
                .servletApi(AbstractHttpConfigurer::disable)
                .headers(AbstractHttpConfigurer::disable)
                .addFilterBefore(new BearerFilter(bearers, limits, problems), AuthorizationFilter.class)
                .authorizeHttpRequests(routes -> routes.requestMatchers(
                                HttpMethod.POST, "/api/v1/games/*/*", "/api/v1/games", "/api/v1/analysis")
                        .hasAuthority(BearerFilter.PLAYER)
                        .requestMatchers(ORGANISING)
                        .hasAnyAuthority(
                                adminToken.exists()
                                        ? new String[] {BearerFilter.PLAYER, Scope.GAMES.name()}
                                        : new String[] {BearerFilter.PLAYER})
                        .requestMatchers(HttpMethod.POST, "/api/v1/tournaments/*/*", "/api/v1/tournaments")
                        .hasAuthority(BearerFilter.PLAYER)
                        .requestMatchers("/api/v1/me/**")
                        .hasAuthority(BearerFilter.PLAYER)
                        .requestMatchers(AdminRoutes.ALL)
                        .access((caller, route) -> new AuthorizationDecision(
                                adminToken.exists() && AdminRoutes.admit(caller.get(), route.getRequest())))
                        // A browser can send no header here. The socket asks for a token of its own.
                        .requestMatchers("/api/v1/socket")
                        .permitAll()
                        .requestMatchers(request -> settings.readsNeedAToken() && BearerFilter.readsTheApi(request))
                        .authenticated()
                        .anyRequest()
                        .permitAll())
                .exceptionHandling(errors -> errors.authenticationEntryPoint(
                                (request, response, e) -> deny(request, response, bearers))
                        .accessDeniedHandler((request, response, e) -> deny(request, response, bearers)))
                .build();
    }

    @Bean
    RequestRejectedHandler malformedRequests() {
        return (request, response, e) ->
                Problem.ofStatus(HttpStatus.BAD_REQUEST.value()).writeTo(response);
    }

    /** RFC 6750, section 3.1: a challenge names an error only if a token was sent. */
    private static void deny(HttpServletRequest request, HttpServletResponse response, Bearers bearers)
            throws IOException {
        boolean forAdmin = AdminRoutes.ALL.matches(request);
        if (forAdmin && !bearers.adminToken().exists()) {
            Problem.ofStatus(HttpStatus.NOT_FOUND.value()).writeTo(response);
            return;
        }
        Refusal refusal = forAdmin
                ? AdminRoutes.refusal(SecurityContextHolder.getContext().getAuthentication(), request)
                : refusal(request, bearers);
        String error = refusal.code() == FORBIDDEN ? "insufficient_scope" : "invalid_token";
        Bearers.tokenIn(request.getHeader(AUTHORIZATION))
                .ifPresent(wrong -> response.setHeader(WWW_AUTHENTICATE, "Bearer error=\"" + error + "\""));
        Problem.of(refusal).writeTo(response);
    }

    private static Refusal refusal(HttpServletRequest request, Bearers bearers) {
        Bearer bearer = bearers.of(ServletContextRequest.getServletContextRequest(request));
        if (bearer instanceof Operator && ORGANISING.matches(request)) {
            return FORBIDDEN.because(
                    bearers.adminToken().exists()
                            ? "This needs the organiser's token, the admin token or a service key with the scope"
                                    + " games. The scopes of your key do not reach it."
                            : "This needs the organiser's token. This server has no admin token, and so serves no service key.");
        }
        return (bearer instanceof Stranger stranger ? stranger : bearers.nobody())
                .refusal("\"Authorization: Bearer TOKEN\"");
    }
}
