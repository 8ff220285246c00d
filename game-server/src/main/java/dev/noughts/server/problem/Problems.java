package dev.noughts.server.problem;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;

import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.log.sql.Outages;
import dev.noughts.log.work.Failures;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.concurrent.TimeoutException;
import org.eclipse.jetty.http.HttpException;
import org.eclipse.jetty.io.QuietException;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.util.Callback;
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
public record Problems(Failures failures) implements Request.Handler {
    private static final Logger LOG = LoggerFactory.getLogger(Problems.class);

    /** For what a controller throws. */
    @ExceptionHandler
    void answer(Exception failure, HttpServletResponse response) throws IOException {
        if (!Outages.caused(failure) && DisconnectedClientHelper.isClientDisconnectedException(failure)) {
            return;
        }
        Problem problem = of(failure);
        if (response.isCommitted()) {
            // This cuts the connection, so that half an answer cannot pass for a whole one.
            response.sendError(-1);
            return;
        }
        response.resetBuffer();
        if (failure instanceof ErrorResponse framework) {
            framework.getHeaders().forEach((name, values) -> response.setHeader(name, String.join(", ", values)));
        }
        problem.writeTo(response);
    }

    /** For what never reaches a controller, such as a malformed address, in place of Jetty's HTML page. */
    @Override
    public boolean handle(Request request, Response response, Callback callback) {
        Problem problem = request.getAttribute(ErrorHandler.ERROR_EXCEPTION) instanceof Throwable failure
                ? of(failure)
                : Problem.ofStatus(response.getStatus());
        problem.writeTo(response, callback);
        return true;
    }

    public Problem of(Throwable failure) {
        // A refusal can come while an answer is being written, and the writer wraps that.
        if (NestedExceptionUtils.getMostSpecificCause(failure) instanceof Refusal refusal) {
            return Problem.of(refusal);
        }
        if (failure instanceof ErrorResponse framework) {
            return Problem.ofStatus(framework.getStatusCode().value());
        }
        if (failure instanceof HttpException http
                && http.getCode() == HttpStatus.REQUEST_HEADER_FIELDS_TOO_LARGE.value()) {
            return Problem.of(INVALID_REQUEST.because("The request's headers are too long. If a JWT is the cause,"
                    + " give it fewer claims, or raise server.max-http-request-header-size."));
        }
        // Jetty's words for a client that speaks no HTTP, or has gone.
        if ((failure instanceof HttpException http && http.getCode() != HttpStatus.INTERNAL_SERVER_ERROR.value())
                || (failure instanceof QuietException && !(failure instanceof HttpException))
                || failure instanceof TimeoutException) {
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
