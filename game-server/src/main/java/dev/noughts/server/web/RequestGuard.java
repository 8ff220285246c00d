package dev.noughts.server.web;

import dev.noughts.server.limits.RateLimits;
import dev.noughts.server.security.Caller;
import dev.noughts.server.settings.Role;
import dev.noughts.server.settings.ServerSettings;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;

/** Turns away an API request that belongs on another node, or whose player is over their limit of commands. */
@Component
record RequestGuard(ServerSettings settings, RateLimits limits) implements HandlerInterceptor {
    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (handler instanceof HandlerMethod route
                && request.getDispatcherType() == DispatcherType.REQUEST
                && Api.covers(request)
                // A socket has the roles checked for each of its requests.
                && !request.getServletPath().equals(Api.SOCKET)) {
            boolean reads =
                    request.getMethod().equals("GET") || request.getMethod().equals("HEAD");
            settings.require(reads || route.hasMethodAnnotation(QueryRoute.class) ? Role.QUERY : Role.COMMAND);
            if (!reads) {
                Caller.present().ifPresent(caller -> limits.command(caller.id()));
            }
        }
        return true;
    }
}
