package dev.noughts.server.wire;

import java.util.concurrent.CancellationException;
import org.eclipse.jetty.io.AbstractEndPoint;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.Callback;

/**
 * Notices that a client has closed the connection on which it waits for an answer. Jetty does not read meanwhile, so it
 * would find out only by writing. Nothing is read here either: a client that waits has nothing else to send.
 */
public final class HangUp implements Callback {
    private final AbstractEndPoint connection;
    private final Runnable action;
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
        // A connection that is being read already, as one of HTTP/2 is, cannot be watched.
        return watch.connection.tryFillInterested(watch) ? watch::end : () -> {};
    }

    @Override
    public synchronized void succeeded() {
        // The first call may be left over from the request itself. A closed connection stays readable.
        if (suspected) {
            action.run();
        } else if (!ended) {
            suspected = true;
            connection.tryFillInterested(this);
        }
    }

    private synchronized void end() {
        if (!ended) {
            ended = true;
            connection.getFillInterest().onFail(new CancellationException());
        }
    }
}
