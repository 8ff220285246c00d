package dev.noughts.server.wire;

import static dev.noughts.kernel.refusal.RefusalCode.UNAVAILABLE;

import dev.noughts.server.limits.TransitRoom;
import dev.noughts.server.problem.Problem;
import dev.noughts.server.security.AdminToken;
import jakarta.servlet.http.HttpServletRequest;
import java.nio.ByteBuffer;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpVersion;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/**
 * Stands between the connections and the application, which blocks: a request goes in once its body is here, and its
 * answer comes out into memory. So no thread ever waits for a client, except for the operator's export and import.
 */
public final class SlowClients extends Handler.Wrapper {
    private final TransitRoom room;
    private final AdminToken adminToken;
    private final String adminPath;

    public SlowClients(TransitRoom room, AdminToken adminToken, String adminPath, Handler application) {
        super(application);
        this.room = room;
        this.adminToken = adminToken;
        this.adminPath = adminPath;
    }

    /** Writes an answer that has no end in sight, without blocking, and then completes the exchange. */
    public interface Writer {
        void takeOver(Response response, Callback exchange);
    }

    /** The writer gets the response once the application has set its headers and returned. */
    public static void handOver(HttpServletRequest request, Writer writer) {
        request.setAttribute(HeldAnswer.WRITER, writer);
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        // One that began now, on a connection that was kept open, could be cut off halfway.
        if (request.getConnectionMetaData().getConnector().isShutdown()) {
            Problem.of(UNAVAILABLE.because("This node is stopping. Send the request again."))
                    .writeTo(response, callback);
            return true;
        }
        if (Request.getPathInContext(request).startsWith(adminPath)
                && adminToken.isIn(request.getHeaders().get(HttpHeader.AUTHORIZATION))) {
            return super.handle(request, new Chunked(request, response), callback);
        }
        TransitRoom.Place place = room.place(Request.getRemoteAddr(request));
        new Arrival(request, new HeldAnswer(request, response, callback, place), place, getHandler()).begin();
        return true;
    }

    /** On a connection that is to close, Jetty would end an answer by closing it, and half would pass for the whole. */
    private static final class Chunked extends Response.Wrapper {
        Chunked(Request request, Response response) {
            super(request, response);
        }

        @Override
        public void write(boolean last, @Nullable ByteBuffer bytes, Callback written) {
            if (!last
                    && !isCommitted()
                    && !getHeaders().contains(HttpHeader.CONTENT_LENGTH)
                    && getRequest().getConnectionMetaData().getHttpVersion() == HttpVersion.HTTP_1_1) {
                getHeaders().put(HttpHeader.TRANSFER_ENCODING, "chunked");
            }
            super.write(last, bytes, written);
        }
    }
}
