package dev.noughts.server.wire;

import dev.noughts.server.limits.TransitRoom;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/** Has the answer to a GET made in memory, so that a client that does not read it holds no thread. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 15)
final class LargeAnswers extends OncePerRequestFilter {
    private final TransitRoom room;

    LargeAnswers(TransitRoom room) {
        this.room = room;
    }

    /** A command's answer is small, and the operator's export has no bound. */
    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return !request.getMethod().equals("GET") || request.getServletPath().startsWith("/api/v1/admin/");
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        try (HeldAnswer answer = new HeldAnswer(response, room.place(request.getRemoteAddr()))) {
            chain.doFilter(request, answer);
            answer.send(request);
        }
    }
}
