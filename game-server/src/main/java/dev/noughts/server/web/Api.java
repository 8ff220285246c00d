package dev.noughts.server.web;

import dev.noughts.server.address.PathPrefix;
import jakarta.servlet.http.HttpServletRequest;
import java.net.URI;
import org.eclipse.jetty.ee11.servlet.ServletContextRequest;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;

/** Where the API lives. */
public final class Api {
    public static final String ROOT = "/api/v1";
    public static final String SOCKET = ROOT + "/socket";

    private Api() {}

    /** For the Location header of a controller's answer: a route such as {@code /players/ID}, as its client must ask for it. */
    public static URI location(String route) {
        HttpServletRequest request =
                ((ServletRequestAttributes) RequestContextHolder.currentRequestAttributes()).getRequest();
        return URI.create(PathPrefix.of(ServletContextRequest.getServletContextRequest(request)) + ROOT + route);
    }

    static boolean covers(HttpServletRequest request) {
        return request.getServletPath().startsWith(ROOT + "/");
    }
}
