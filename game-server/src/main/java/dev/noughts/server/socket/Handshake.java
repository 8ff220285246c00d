package dev.noughts.server.socket;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;

import dev.noughts.server.web.Api;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.StandardSocketOptions;
import java.net.URI;
import java.nio.channels.NetworkChannel;
import java.util.List;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.http.HttpVersion;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.io.EofException;
import org.eclipse.jetty.server.Connector;
import org.eclipse.jetty.server.HttpStream;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.Invocable;
import org.eclipse.jetty.websocket.core.Behavior;
import org.eclipse.jetty.websocket.core.ExtensionStack;
import org.eclipse.jetty.websocket.core.FrameHandler;
import org.eclipse.jetty.websocket.core.Negotiated;
import org.eclipse.jetty.websocket.core.WebSocketComponents;
import org.eclipse.jetty.websocket.core.WebSocketConnection;
import org.eclipse.jetty.websocket.core.WebSocketCoreSession;
import org.eclipse.jetty.websocket.core.util.WebSocketUtils;

/**
 * Turns a request into one of Jetty's sockets. Jetty's own handshake would keep the address for as long as the socket is
 * open, and wake a thread for each message. No compression is agreed to, which would cost a socket hundreds of kilobytes.
 */
record Handshake(String key) {
    private static final String VERSION = "13";
    private static final int SEND_BUFFER_BYTES = 32 * 1024;
    private static final WebSocketComponents COMPONENTS = new WebSocketComponents();

    /** RFC 6455, section 4.2.1. */
    static Handshake of(Request request, HttpServletResponse response) {
        HttpFields headers = request.getHeaders();
        String key = headers.get(HttpHeader.SEC_WEBSOCKET_KEY);
        if (key == null
                || !request.getMethod().equals("GET")
                || request.getConnectionMetaData().getHttpVersion() != HttpVersion.HTTP_1_1
                || !headers.contains(HttpHeader.CONNECTION, "upgrade")
                || !headers.contains(HttpHeader.UPGRADE, "websocket")
                || !headers.contains(HttpHeader.SEC_WEBSOCKET_VERSION, VERSION)) {
            response.setHeader(HttpHeader.SEC_WEBSOCKET_VERSION.asString(), VERSION);
            throw INVALID_REQUEST.because("This address is a WebSocket. Open it with a WebSocket client.");
        }
        return new Handshake(key);
    }

    /** The handler must never block. */
    void accept(FrameHandler handler, Response response, Callback exchange) {
        Request request = response.getRequest();
        EndPoint wire = request.getConnectionMetaData().getConnection().getEndPoint();
        try {
            // The kernel would otherwise hold megabytes for each client that does not read.
            if (wire.getTransport() instanceof NetworkChannel channel) {
                channel.setOption(StandardSocketOptions.SO_SNDBUF, SEND_BUFFER_BYTES);
            }
        } catch (IOException gone) {
            exchange.failed(new EofException(gone));
            return;
        }
        ExtensionStack none = new ExtensionStack(COMPONENTS, Behavior.SERVER);
        none.negotiate(List.of(), List.of());
        WebSocketCoreSession session = new WebSocketCoreSession(
                handler,
                Behavior.SERVER,
                new Negotiated(URI.create(Api.SOCKET), null, false, none, VERSION),
                COMPONENTS);
        WebSocketConnection connection =
                new ReadAtOnce(wire, request.getConnectionMetaData().getConnector(), session);
        session.setWebSocketConnection(connection);
        request.setAttribute(HttpStream.UPGRADE_CONNECTION_ATTRIBUTE, connection);
        response.setStatus(HttpStatus.SWITCHING_PROTOCOLS_101);
        response.getHeaders()
                .put(HttpHeader.UPGRADE, "websocket")
                .put(HttpHeader.CONNECTION, "Upgrade")
                .put(HttpHeader.SEC_WEBSOCKET_ACCEPT, WebSocketUtils.hashKey(key));
        response.write(true, null, exchange);
    }

    /** Is read by the thread that watches all connections. */
    private static final class ReadAtOnce extends WebSocketConnection {
        private final Callback read =
                Callback.from(Invocable.InvocationType.NON_BLOCKING, this::onFillable, this::onFillInterestedFailed);

        ReadAtOnce(EndPoint wire, Connector connector, WebSocketCoreSession session) {
            super(wire, connector.getExecutor(), connector.getScheduler(), connector.getByteBufferPool(), session);
            setUseInputDirectByteBuffers(true);
            setUseOutputDirectByteBuffers(true);
        }

        @Override
        public void fillInterested() {
            fillInterested(read);
        }
    }
}
