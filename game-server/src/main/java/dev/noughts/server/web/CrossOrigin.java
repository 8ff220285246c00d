package dev.noughts.server.web;

import dev.noughts.server.settings.ServerSettings;
import java.util.Set;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.springframework.http.HttpStatus;

/**
 * Lets pages on the configured origins call the API. Others get no CORS headers, which their browser enforces. Spring's
 * own filter would also refuse the service's own page whenever a proxy changes the address.
 */
final class CrossOrigin extends Handler.Wrapper implements HttpConfiguration.Customizer {
    private final ServerSettings settings;

    CrossOrigin(ServerSettings settings, Handler application) {
        super(application);
        this.settings = settings;
    }

    /** Comes before any handler, so that a page can read every refusal too. */
    @Override
    public Request customize(Request request, HttpFields.Mutable headers) {
        String origin = request.getHeaders().get(HttpHeader.ORIGIN);
        Set<String> allowed = settings.allowedOrigins();
        if (!allowed.isEmpty()) {
            headers.add(HttpHeader.VARY, "Origin");
        }
        if (origin != null && settings.allows(origin)) {
            headers.put(HttpHeader.ACCESS_CONTROL_ALLOW_ORIGIN, allowed.contains(origin) ? origin : "*");
            headers.put(HttpHeader.ACCESS_CONTROL_ALLOW_METHODS, "GET, POST, PUT, PATCH, DELETE");
            headers.put(
                    HttpHeader.ACCESS_CONTROL_ALLOW_HEADERS,
                    "Authorization, Content-Type, Idempotency-Key, Last-Event-ID");
            headers.put(
                    HttpHeader.ACCESS_CONTROL_EXPOSE_HEADERS,
                    "Content-Disposition, Location, Retry-After, WWW-Authenticate");
            headers.put(HttpHeader.ACCESS_CONTROL_MAX_AGE, "3600");
        }
        return request;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        if (request.getMethod().equals("OPTIONS") && request.getHeaders().contains(HttpHeader.ORIGIN)) {
            response.setStatus(HttpStatus.NO_CONTENT.value());
            callback.succeeded();
            return true;
        }
        return super.handle(request, response, callback);
    }
}
