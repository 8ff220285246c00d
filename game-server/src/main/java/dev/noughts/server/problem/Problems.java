package dev.noughts.server.problem;

import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.log.sql.Outages;
import dev.noughts.log.work.Failures;
import jakarta.servlet.http.HttpServletResponse;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.dao.DataAccessException;
import org.springframework.http.HttpStatus;
import org.springframework.web.ErrorResponse;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.util.DisconnectedClientHelper;

/** Answers whatever goes wrong with a request, and reports it if that is no fault of the client's. */
@RestControllerAdvice
public record Problems(Failures failures) {
    private static final Logger LOG = LoggerFactory.getLogger(Problems.class);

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
        of(failure).writeTo(response);
    }

    public Problem of(Throwable failure) {
        // An answer can be refused while it is being written, and the writer wraps that.
        if (NestedExceptionUtils.getMostSpecificCause(failure) instanceof Refusal refusal) {
            return Problem.of(refusal);
        }
        if (failure instanceof ErrorResponse framework) {
            return Problem.ofStatus(framework.getStatusCode().value());
        }
        if (failure instanceof InvalidParameterException) {
            return Problem.ofStatus(HttpStatus.BAD_REQUEST.value());
        }
        boolean passes = Outages.caused(failure);
        if (passes || failure instanceof DataAccessException) {
            failures.happened("requests", failure);
        } else {
            LOG.error("A request failed", failure);
        }
        return Problem.ofStatus((passes ? HttpStatus.SERVICE_UNAVAILABLE : HttpStatus.INTERNAL_SERVER_ERROR).value());
    }
}
