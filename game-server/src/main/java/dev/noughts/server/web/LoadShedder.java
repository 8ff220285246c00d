package dev.noughts.server.web;

import static dev.noughts.kernel.refusal.RefusalCode.UNAVAILABLE;

import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.log.EventLog;
import dev.noughts.server.problem.Problem;
import dev.noughts.store.Connections;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * Answers 503 at once when the database is away or half restored, or too many requests are under way. It admits fewer than Jetty has
 * threads, so the rest are always free to drain the queue. Waits and streams count only while they hold a thread.
 */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 20)
public final class LoadShedder extends OncePerRequestFilter {
    private static final int MOST_UNDER_WAY = 300;

    private final Semaphore room = new Semaphore(MOST_UNDER_WAY);
    private final Connections connections;
    private final EventLog<?> log;

    LoadShedder(Connections connections, EventLog<?> log) {
        this.log = log;
        this.connections = connections;
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return !Api.covers(request);
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        // The operator's status is let through, to say what is wrong.
        boolean isStatus = request.getServletPath().equals(Api.ROOT + "/admin/status");
        try {
            if (!isStatus) {
                requireDatabase();
            }
            takeRoom();
        } catch (Refusal refusal) {
            Problem.of(refusal).writeTo(response);
            return;
        }
        try {
            chain.doFilter(request, response);
        } finally {
            room.release();
        }
    }

    /** The same for a request that passes no filter. */
    public <T extends @Nullable Object> T admit(Supplier<T> request) {
        requireDatabase();
        takeRoom();
        try {
            return request.get();
        } finally {
            room.release();
        }
    }

    private void takeRoom() {
        if (!room.tryAcquire()) {
            throw overloaded();
        }
    }

    public void requireDatabase() {
        if (connections.isDatabaseAway()) {
            throw unavailable("The database is not answering.");
        }
        if (log.isBetweenEras()) {
            throw unavailable("The database is being restored.");
        }
    }

    public static Refusal overloaded() {
        return unavailable("The service is overloaded.");
    }

    private static Refusal unavailable(String why) {
        return UNAVAILABLE.because(why + " Send the request again shortly.");
    }
}
