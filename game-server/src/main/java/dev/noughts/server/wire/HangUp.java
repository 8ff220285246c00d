package dev.noughts.server.wire;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import org.eclipse.jetty.io.AbstractEndPoint;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.Scheduler;

/**
 * Notices that a client has closed the connection on which it waits for an answer. Jetty does not read meanwhile, so it
 * would find out only by writing. Nothing is read here either: a client that waits has nothing else to send.
 */
public final class HangUp implements Callback {
    // Watching wakes the selector, and most waits are over sooner.
    private static final Duration WORTH_WATCHING_AFTER = Duration.ofMillis(250);

    private final AbstractEndPoint connection;
    private final Runnable action;
    private boolean listening;
    private boolean suspected;
    private boolean ended;

    private HangUp(AbstractEndPoint connection, Runnable action) {
        this.connection = connection;
        this.action = action;
    }

    /** Gives what ends the watch, which must be run before the answer is complete. */
    public static Runnable watch(Request request, Runnable action) {
        HangUp watch = new HangUp(
                (AbstractEndPoint)
                        request.getConnectionMetaData().getConnection().getEndPoint(),
                action);
        Scheduler.Task later = request.getComponents().getScheduler().schedule(watch::listen, WORTH_WATCHING_AFTER);
        return () -> {
            later.cancel();
            watch.end();
        };
    }

    // A connection that is being read already, as one of HTTP/2 is, cannot be watched.
    private synchronized void listen() {
        listening = !ended && connection.tryFillInterested(this);
    }

    @Override
    public synchronized void succeeded() {
        // The first call may be left over from the request itself. A closed connection stays readable.
        if (suspected) {
            action.run();
        } else {
            suspected = true;
            listen();
        }
    }

    private synchronized void end() {
        ended = true;
        if (listening) {
            listening = false;
            connection.getFillInterest().onFail(new CancellationException());
        }
    }
}
