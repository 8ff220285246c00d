package dev.noughts.server.web;

import java.nio.channels.SelectableChannel;
import java.util.function.IntSupplier;
import org.eclipse.jetty.server.Connector;
import org.eclipse.jetty.server.NetworkConnectionLimit;

/** Jetty's limit on connections, with a number that is asked for whenever one comes or goes. */
final class MovingConnectionLimit extends NetworkConnectionLimit {
    private final IntSupplier most;

    MovingConnectionLimit(IntSupplier most, Connector... connectors) {
        super(most.getAsInt(), connectors);
        this.most = most;
    }

    @Override
    public void onAccepting(SelectableChannel channel) {
        setMaxNetworkConnectionCount(most.getAsInt());
        super.onAccepting(channel);
    }

    @Override
    public void onClosed(SelectableChannel channel) {
        setMaxNetworkConnectionCount(most.getAsInt());
        super.onClosed(channel);
    }
}
