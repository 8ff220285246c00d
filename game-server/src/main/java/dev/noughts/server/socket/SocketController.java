package dev.noughts.server.socket;

import static dev.noughts.kernel.refusal.RefusalCode.FORBIDDEN;
import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;

import dev.noughts.kernel.text.Words;
import dev.noughts.server.limits.OpenRequestLimit;
import dev.noughts.server.limits.TransitRoom;
import dev.noughts.server.settings.ServerSettings;
import dev.noughts.server.web.Api;
import dev.noughts.server.wire.SlowClients;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.StandardSocketOptions;
import java.nio.channels.NetworkChannel;
import java.util.List;
import org.eclipse.jetty.http.HttpURI;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.websocket.core.WebSocketComponents;
import org.eclipse.jetty.websocket.core.server.Handshaker;
import org.eclipse.jetty.websocket.core.server.WebSocketNegotiator;
import org.springframework.http.HttpHeaders;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** The opening handshake. It uses Jetty's core API, which keeps neither the request nor a buffer for an idle socket. */
@RestController
final class SocketController {
    private static final Handshaker HANDSHAKER = Handshaker.newInstance();
    private static final int SEND_BUFFER_BYTES = 32 * 1024;

    private final WebSocketComponents components = new WebSocketComponents();
    private final ServerSettings settings;
    private final OpenRequestLimit limit;
    private final Sockets sockets;
    private final Answers answers;
    private final TransitRoom room;

    SocketController(
            ServerSettings settings, OpenRequestLimit limit, Sockets sockets, Answers answers, TransitRoom room) {
        this.settings = settings;
        this.limit = limit;
        this.sockets = sockets;
        this.answers = answers;
        this.room = room;
    }

    @GetMapping(Api.SOCKET)
    void open(HttpServletRequest request, HttpServletResponse unused) {
        String origin = request.getHeader(HttpHeaders.ORIGIN);
        // Browsers let any page open a socket, so the service itself must keep strangers' pages out.
        if (origin != null && !settings.allows(origin) && !isOwn(origin, request)) {
            throw FORBIDDEN.because("Pages of " + Words.quote(origin)
                    + " may not open the socket. The operator can add them to noughts.allowed-origins.");
        }
        String address = request.getRemoteAddr();
        SlowClients.handOver(request, (response, exchange) -> upgrade(address, response, exchange));
    }

    private void upgrade(String address, Response response, Callback exchange) {
        // Jetty would keep the query, parsed, for as long as the socket is open.
        Request request = Request.serveAs(
                response.getRequest(),
                HttpURI.build(response.getRequest().getHttpURI()).query(null));
        WebSocketNegotiator negotiator = (asked, answer, callback) -> {
            limitSendBuffer(request);
            Runnable place = limit.enterSocket(address);
            Request.addCompletionListener(request, failure -> {
                if (failure != null || response.getStatus() != HttpServletResponse.SC_SWITCHING_PROTOCOLS) {
                    place.run();
                }
            });
            // Compression would cost each socket hundreds of kilobytes.
            answer.setExtensions(List.of());
            return new Inbox(session -> sockets.add(address, session), answers, room.place(address), place);
        };
        try {
            if (!HANDSHAKER.upgradeRequest(negotiator, request, response, exchange, components, null)) {
                response.getHeaders().put("Sec-WebSocket-Version", "13");
                throw INVALID_REQUEST.because("This address is a WebSocket. Open it with a WebSocket client.");
            }
        } catch (RuntimeException e) {
            Response.writeError(request, response, exchange, e);
        }
    }

    /** The kernel would otherwise hold megabytes for each client that does not read. */
    private static void limitSendBuffer(Request request) {
        EndPoint connection = request.getConnectionMetaData().getConnection().getEndPoint();
        try {
            ((NetworkChannel) connection.getTransport()).setOption(StandardSocketOptions.SO_SNDBUF, SEND_BUFFER_BYTES);
        } catch (IOException gone) {
            connection.close(gone);
        }
    }

    /** A page cannot set either header, and a proxy that changes the first gives the second. */
    private static boolean isOwn(String origin, HttpServletRequest request) {
        String host = origin.replaceFirst("^https?://", "");
        return host.equalsIgnoreCase(request.getHeader(HttpHeaders.HOST))
                || host.equalsIgnoreCase(request.getHeader("X-Forwarded-Host"));
    }
}
