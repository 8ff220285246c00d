package dev.noughts.server.analysis;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.function.BooleanSupplier;
import org.eclipse.jetty.http.HttpVersion;
import org.eclipse.jetty.server.ConnectionMetaData;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.BufferUtil;

/** Whether the client of a GET has closed its connection, which Jetty does not look at while a request is handled. */
record HangUp(Request request, HttpServletResponse response) implements BooleanSupplier {
    @Override
    public boolean getAsBoolean() {
        ConnectionMetaData client = request.getConnectionMetaData();
        if (client.getHttpVersion().getVersion() > HttpVersion.HTTP_1_1.getVersion()) {
            // Other requests share this connection.
            return false;
        }
        try {
            int read = client.getConnection().getEndPoint().fill(BufferUtil.allocate(1));
            if (read > 0) {
                // That byte began a pipelined request, which its client must now send again.
                response.setHeader("Connection", "close");
            }
            return read < 0;
        } catch (IOException reset) {
            return true;
        }
    }
}
