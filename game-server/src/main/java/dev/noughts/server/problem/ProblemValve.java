package dev.noughts.server.problem;

import static dev.noughts.kernel.refusal.RefusalCode.UNAVAILABLE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ErrorReportValve;
import org.apache.coyote.AbstractProtocol;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;

/** Answers the errors that never reach a controller, such as a malformed address, in place of Tomcat's HTML page. */
public final class ProblemValve extends ErrorReportValve {
    @Override
    protected void report(Request request, Response response, @Nullable Throwable failure) {
        if (response.getStatus() < HttpStatus.BAD_REQUEST.value()
                || response.getContentWritten() > 0
                || !response.setErrorReported()) {
            return;
        }
        try {
            response.setCharacterEncoding(StandardCharsets.UTF_8.name());
            byte[] body = problem(request, response).prepare(response);
            PrintWriter reporter = response.getReporter();
            if (reporter != null) {
                reporter.write(new String(body, UTF_8));
                response.finishResponse();
            }
        } catch (IOException | IllegalStateException e) {
            // The client has gone, so there is nobody to tell.
        }
    }

    // Tomcat skips the headers of a request that comes just as it pauses, and then calls it malformed for lack of a
    // Host.
    private static Problem problem(Request request, Response response) {
        return request.getConnector().getProtocolHandler() instanceof AbstractProtocol<?> http && http.isPaused()
                ? Problem.of(UNAVAILABLE.because("This node is stopping. Send the request again."))
                : Problem.ofStatus(response.getStatus());
    }
}
