package dev.noughts.server.web;

import static dev.noughts.kernel.refusal.RefusalCode.UNAVAILABLE;

import dev.noughts.server.problem.Problem;
import dev.noughts.server.store.Connections;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.concurrent.Semaphore;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * Answers 503 at once when the database is away or too many requests are under way. It admits fewer than Tomcat has
 * threads, so the rest are always free to drain the queue. Waits and streams count only while they hold a thread.
 */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 20)
final class LoadShedder extends OncePerRequestFilter {
    private static final int MOST_UNDER_WAY = 300;

    private final Semaphore room = new Semaphore(MOST_UNDER_WAY);
    private final Connections connections;

    LoadShedder(Connections connections) {
        this.connections = connections;
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return !Api.covers(request);
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        // The operator's status is let through, to say why it is away.
        if (connections.isDatabaseAway() && !request.getServletPath().equals(Api.ROOT + "/admin/status")) {
            Problem.of(UNAVAILABLE.because("The database is not answering. Send the request again shortly."))
                    .writeTo(response);
        } else if (room.tryAcquire()) {
            try {
                chain.doFilter(request, response);
            } finally {
                room.release();
            }
        } else {
            Problem.of(UNAVAILABLE.because("The service is overloaded. Send the request again shortly."))
                    .writeTo(response);
        }
    }
}
