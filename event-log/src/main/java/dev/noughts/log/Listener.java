package dev.noughts.log;

import dev.noughts.log.work.Loop;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Arrays;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;
import org.springframework.jdbc.support.JdbcUtils;

/** Hears of other nodes' appends. It also polls, since a node can die between its commit and its announcement. */
final class Listener implements AutoCloseable {
    private static final int POLL_MILLIS = 250;

    private final Node node;
    private final LongSupplier knownHead;
    private final Runnable catchUp;
    private final Loop loop;
    private @Nullable Connection connection;

    Listener(Node node, LongSupplier knownHead, Runnable catchUp) {
        this.node = node;
        this.knownHead = knownHead;
        this.catchUp = catchUp;
        this.loop = new Loop("log-listener", Duration.ZERO, this::listen);
        loop.start();
    }

    private void listen() throws SQLException {
        try {
            PGNotification[] heard = connection().unwrap(PGConnection.class).getNotifications(POLL_MILLIS);
            if (heard == null || heard.length == 0 || Arrays.stream(heard).anyMatch(this::isNews)) {
                catchUp.run();
            }
        } catch (SQLException e) {
            disconnect();
            throw e;
        }
    }

    private boolean isNews(PGNotification notification) {
        return Long.parseLong(notification.getParameter()) > knownHead.getAsLong();
    }

    private Connection connection() throws SQLException {
        if (connection == null) {
            connection = node.connect();
            try (Statement statement = connection.createStatement()) {
                statement.execute("listen " + Announcer.CHANNEL);
            }
        }
        return connection;
    }

    private void disconnect() {
        JdbcUtils.closeConnection(connection);
        connection = null;
    }

    @Override
    public void close() {
        loop.stop();
        disconnect();
    }
}
