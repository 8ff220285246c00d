package dev.noughts.server.web;

import static java.util.Objects.requireNonNull;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodReturnValueHandler;
import org.springframework.web.method.support.ModelAndViewContainer;
import tools.jackson.databind.json.JsonMapper;

/**
 * Sends a {@link JsonAnswer} with its length, in one write. Spring's own way negotiates a format and sends chunks in two
 * writes, which costs more than deciding and storing a move.
 */
record JsonAnswerWriter(JsonMapper json) implements HandlerMethodReturnValueHandler {

    @Override
    public boolean supportsReturnType(MethodParameter returned) {
        return returned.getParameterType() == JsonAnswer.class;
    }

    @Override
    public void handleReturnValue(
            @Nullable Object value, MethodParameter returned, ModelAndViewContainer model, NativeWebRequest request)
            throws IOException {
        JsonAnswer answer = (JsonAnswer) requireNonNull(value);
        byte[] body = json.writeValueAsBytes(answer.body());
        HttpServletResponse response = requireNonNull(request.getNativeResponse(HttpServletResponse.class));
        if (answer.location() != null) {
            response.setStatus(HttpServletResponse.SC_CREATED);
            response.setHeader(HttpHeaders.LOCATION, answer.location());
        }
        response.setContentType(MediaType.APPLICATION_JSON_VALUE);
        response.setContentLength(body.length);
        response.getOutputStream().write(body);
        model.setRequestHandled(true);
    }
}
