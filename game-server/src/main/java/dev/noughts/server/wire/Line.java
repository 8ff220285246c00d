package dev.noughts.server.wire;

import static java.util.Objects.requireNonNull;

import jakarta.servlet.ServletRequest;

/** What the Servlet API cannot do to a request's connection. The web server puts one on each request. */
interface Line {
    String ATTRIBUTE = Line.class.getName();

    static Line of(ServletRequest request) {
        return (Line) requireNonNull(request.getAttribute(ATTRIBUTE));
    }

    /** How much of the body can be read without waiting. The input stream only says 0 or 1. */
    int arrivedBytes();

    /** Closes it now. Completing the answer would hold a thread until the client had taken what is left of it. */
    void cut();

    /** Lets an answer be written after a body could not be read. */
    void allowAnswer();
}
