package dev.noughts.server.web;

import org.apache.coyote.Processor;
import org.apache.coyote.http11.Http11NioProtocol;

/**
 * Tomcat's HTTP without its timer for asynchronous requests, which waits and streams do not need: they time themselves.
 *
 * <p>On a busy machine that timer can fire for a request that has just ended. Tomcat 11.0 then sees that the timeout is
 * stale, but only after taking the connection's processor, which it does not put back. The next wait on that connection
 * is never answered.
 */
public final class UntimedProtocol extends Http11NioProtocol {

    @Override
    public void addWaitingProcessor(Processor processor) {}
}
