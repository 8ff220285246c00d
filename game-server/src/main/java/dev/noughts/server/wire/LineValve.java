package dev.noughts.server.wire;

import jakarta.servlet.ServletException;
import java.io.IOException;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.apache.coyote.ActionCode;

/** Gives each request its {@link Line}. Nothing else in this package needs Tomcat. */
public final class LineValve extends ValveBase {
    public LineValve() {
        super(true);
    }

    @Override
    public void invoke(Request request, Response response) throws IOException, ServletException {
        request.setAttribute(Line.ATTRIBUTE, new TomcatLine(request, response));
        getNext().invoke(request, response);
    }

    private record TomcatLine(Request request, Response response) implements Line {
        @Override
        public int arrivedBytes() {
            request.getCoyoteRequest().action(ActionCode.AVAILABLE, false);
            return request.getCoyoteRequest().getAvailable();
        }

        @Override
        public void cut() {
            response.getCoyoteResponse().action(ActionCode.CLOSE_NOW, new IOException("The client is too slow"));
        }

        @Override
        public void allowAnswer() {
            response.setSuspended(false);
            response.setAppCommitted(false);
        }
    }
}
