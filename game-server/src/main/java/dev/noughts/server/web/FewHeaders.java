package dev.noughts.server.web;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;

import org.eclipse.jetty.http.HttpException;
import org.eclipse.jetty.http.HttpField;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Connection;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.Connector;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.internal.HttpConnection;

/** Counts a request's headers as they arrive. Jetty limits only their bytes, and tiny ones take thirty times those in heap. */
final class FewHeaders extends HttpConnectionFactory {
    private static final int MOST = 100;

    FewHeaders(HttpConfiguration http) {
        super(http);
    }

    @Override
    public Connection newConnection(Connector connector, EndPoint socket) {
        return configure(new Counting(getHttpConfiguration(), connector, socket), connector, socket);
    }

    private static final class Counting extends HttpConnection {
        Counting(HttpConfiguration http, Connector connector, EndPoint socket) {
            super(http, connector, socket);
        }

        @Override
        protected RequestHandler newRequestHandler() {
            return new RequestHandler() {
                private int headers;

                @Override
                public void parsedHeader(HttpField header) {
                    if (++headers > MOST) {
                        throw new HttpException.RuntimeException(
                                HttpStatus.BAD_REQUEST_400,
                                INVALID_REQUEST.because("A request may have " + MOST + " headers."));
                    }
                    super.parsedHeader(header);
                }

                @Override
                public boolean headerComplete() {
                    headers = 0;
                    return super.headerComplete();
                }

                /** No route reads one. */
                @Override
                public void parsedTrailer(HttpField trailer) {}
            };
        }
    }
}
