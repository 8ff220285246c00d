package dev.noughts.server.wire;

import static java.util.Objects.requireNonNull;

import jakarta.servlet.ServletRequest;

/** The two things that the Servlet API cannot do to a request's connection. The web server puts one on each request. */
interface Line {
    String ATTRIBUTE = Line.class.getName();

    static Line of(ServletRequest request) {
        return (Line) requireNonNull(request.getAttribute(ATTRIBUTE));
    }

    /** Closes it now. Completing the answer would hold a thread until the client had taken what is left of it. */
    void cut();

    /** Lets an answer be written after a body could not be read. */
    void allowAnswer();
}
