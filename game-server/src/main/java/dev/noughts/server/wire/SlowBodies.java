package dev.noughts.server.wire;

import dev.noughts.server.limits.TransitRoom;
import dev.noughts.server.request.BodyReader;
import dev.noughts.server.security.AdminToken;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * Holds a request back, with no thread, until its body is here. That goes for every route and comes before any refusal,
 * since Tomcat keeps a thread to swallow a body that nobody read. Only the operator may stream one, as an import does.
 */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 1)
final class SlowBodies extends OncePerRequestFilter {
    private static final String ARRIVAL = Arrival.class.getName();

    private final TransitRoom room;
    private final AdminToken adminToken;

    SlowBodies(TransitRoom room, AdminToken adminToken) {
        this.room = room;
        this.adminToken = adminToken;
    }

    @Override
    protected boolean shouldNotFilterAsyncDispatch() {
        return false;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        if (request.getDispatcherType() == DispatcherType.REQUEST && isOnItsWay(request) && !adminToken.isOn(request)) {
            Arrival arrival = new Arrival(request, room.place(request.getRemoteAddr()));
            request.setAttribute(ARRIVAL, arrival);
            arrival.begin();
        } else if (request.getAttribute(ARRIVAL) instanceof Arrival arrival) {
            request.removeAttribute(ARRIVAL);
            arrival.leave();
            if (!arrival.isWhole()) {
                response.setHeader(HttpHeaders.CONNECTION, "close");
            }
            try (ResumedRequest resumed = new ResumedRequest(request, arrival::body)) {
                chain.doFilter(resumed, response);
            }
        } else {
            chain.doFilter(request, response);
        }
    }

    private static boolean isOnItsWay(HttpServletRequest request) {
        long declared = request.getContentLengthLong();
        if (declared < 0) {
            return request.getHeader(HttpHeaders.TRANSFER_ENCODING) != null;
        }
        return declared > BodyReader.MOST_BYTES
                || (declared > 0 && Line.of(request).arrivedBytes() < declared);
    }
}
