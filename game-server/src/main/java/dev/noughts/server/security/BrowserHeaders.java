package dev.noughts.server.security;

import java.time.InstantSource;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.Request;

/** Tells browsers to run only this service's own files. */
public record BrowserHeaders(InstantSource clock, String apiPath, PagePolicy policy)
        implements HttpConfiguration.Customizer {
    @Override
    public Request customize(Request request, HttpFields.Mutable headers) {
        headers.put("X-Content-Type-Options", "nosniff");
        // Clients may count down to deadlines by it, so it is the time that all nodes share.
        headers.putDate(HttpHeader.DATE, clock.millis());
        if (Request.getPathInContext(request).startsWith(apiPath)) {
            headers.put(HttpHeader.CACHE_CONTROL, "no-store");
        } else {
            headers.put(HttpHeader.CACHE_CONTROL, "no-cache");
            headers.put("Content-Security-Policy", policy.header());
            // A link game's address is its secret.
            headers.put("Referrer-Policy", "no-referrer");
        }
        return request;
    }
}
