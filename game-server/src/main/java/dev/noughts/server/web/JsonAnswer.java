package dev.noughts.server.web;

import dev.noughts.server.address.PathPrefix;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Map;
import org.eclipse.jetty.ee11.servlet.ServletContextResponse;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.web.servlet.View;
import tools.jackson.databind.json.JsonMapper;

/**
 * A JSON answer for a busy route: 200, or 201 if it has the {@code location} of something new. As a view it skips Spring's
 * search for a format and a converter, which costs more than deciding a move.
 */
public record JsonAnswer(
        JsonMapper json, Object body, @Nullable String location) implements View {
    @Override
    public void render(@Nullable Map<String, ?> model, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        // Spring has just claimed the request's language for the answer.
        response.setLocale(null);
        response.getOutputStream().write(prepare(ServletContextResponse.getServletContextResponse(response)));
    }

    public void writeTo(Response response, Callback written) {
        response.write(true, ByteBuffer.wrap(prepare(response)), written);
    }

    /** Sets the status and headers, and gives the body. */
    private byte[] prepare(Response response) {
        if (location != null) {
            response.setStatus(HttpServletResponse.SC_CREATED);
            response.getHeaders().put(HttpHeader.LOCATION, PathPrefix.of(response.getRequest()) + location);
        }
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, MediaType.APPLICATION_JSON_VALUE);
        return json.writeValueAsBytes(body);
    }
}
