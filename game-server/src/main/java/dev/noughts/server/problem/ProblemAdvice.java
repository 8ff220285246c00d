package dev.noughts.server.problem;

import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.log.sql.Outages;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.web.ErrorResponse;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.util.DisconnectedClientHelper;

/** Answers whatever a controller throws. */
@RestControllerAdvice
record ProblemAdvice(Problems problems) {
    @ExceptionHandler
    void answer(Exception failure, HttpServletResponse response) throws Exception {
        if (!Outages.caused(failure) && DisconnectedClientHelper.isClientDisconnectedException(failure)) {
            return;
        }
        if (response.isCommitted() && failure instanceof Refusal) {
            // The body was cut off, and Tomcat has given up on the connection. That is no fault worth a log line.
            return;
        }
        if (response.isCommitted()) {
            // Tomcat then cuts the connection, so that half an answer cannot pass for a whole one.
            throw failure;
        }
        response.resetBuffer();
        if (failure instanceof ErrorResponse framework) {
            framework.getHeaders().forEach((name, values) -> response.setHeader(name, String.join(", ", values)));
        }
        problems.of(failure).writeTo(response);
    }
}
