package dev.noughts.server.socket;

import static dev.noughts.kernel.refusal.RefusalCode.FORBIDDEN;

import dev.noughts.kernel.text.Words;
import dev.noughts.server.address.PathPrefix;
import dev.noughts.server.limits.OpenRequestLimit;
import dev.noughts.server.limits.TransitRoom;
import dev.noughts.server.settings.ServerSettings;
import dev.noughts.server.web.Api;
import dev.noughts.server.wire.SlowClients;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.eclipse.jetty.ee11.servlet.ServletContextRequest;
import org.eclipse.jetty.server.Request;
import org.springframework.http.HttpHeaders;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Lets a client open a socket. */
@RestController
record SocketController(
        ServerSettings settings, OpenRequestLimit limit, Sockets sockets, Answers answers, TransitRoom room) {

    @GetMapping(Api.SOCKET)
    void open(HttpServletRequest request, HttpServletResponse response) {
        Request core = ServletContextRequest.getServletContextRequest(request);
        Handshake handshake = Handshake.of(core, response);
        String origin = request.getHeader(HttpHeaders.ORIGIN);
        // Browsers let any page open a socket, so the service itself must keep strangers' pages out.
        if (origin != null && !settings.allows(origin) && !isOwn(origin, request)) {
            throw FORBIDDEN.because("Pages of " + Words.quote(origin)
                    + " may not open the socket. The operator can add them to noughts.allowed-origins.");
        }
        String address = request.getRemoteAddr();
        String prefix = PathPrefix.of(core);
        Runnable place = limit.enterSocket(address);
        Request.addCompletionListener(core, failure -> {
            if (failure != null) {
                place.run();
            }
        });
        Inbox inbox = new Inbox(
                session -> sockets.add(address, prefix, session),
                answers,
                core.getComponents().getExecutor(),
                room.place(address),
                place);
        SlowClients.handOver(request, (wire, exchange) -> handshake.accept(inbox, wire, exchange));
    }

    /** A page cannot set either header, and a proxy that changes the first gives the second. */
    private static boolean isOwn(String origin, HttpServletRequest request) {
        String host = origin.replaceFirst("^https?://", "");
        return host.equalsIgnoreCase(request.getHeader(HttpHeaders.HOST))
                || host.equalsIgnoreCase(request.getHeader("X-Forwarded-Host"));
    }
}
