package dev.noughts.log;

import dev.noughts.log.work.Failures;
import dev.noughts.log.work.Loop;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.jdbc.support.JdbcUtils;

/**
 * Hears of other nodes' appends. It also polls, since a node can die between its commit and its announcement. With a
 * connection of its own and little patience, it is the first to leave a server that is dead or no longer the primary.
 */
final class Listener implements AutoCloseable {
    private static final int POLL_MILLIS = 250;
    private static final int PATIENCE_MILLIS = 3000;

    private final Node node;
    private final Memory<?> memory;
    private final Loop loop;
    private @Nullable Session session;
    private long lastRead = System.nanoTime();

    private record Session(Connection connection, JdbcClient jdbc) {}

    Listener(Node node, Memory<?> memory, Failures failures) {
        this.node = node;
        this.memory = memory;
        this.loop = new Loop("log-listener", Duration.ZERO, failures, this::listen);
        loop.start();
    }

    private void listen() throws SQLException {
        try {
            Session open = session;
            if (open == null) {
                open = connect();
            } else if (!awaitNews(open.connection())) {
                return;
            }
            memory.catchUp(open.jdbc());
            lastRead = System.nanoTime();
            if (Node.isReadOnly(open.connection())) {
                throw new LogUnavailable(
                        "The database is read-only: a standby, or default_transaction_read_only is on", null);
            }
        } catch (SQLException | DataAccessException e) {
            disconnect();
            throw e;
        }
    }

    private boolean awaitNews(Connection connection) throws SQLException {
        PGNotification[] heard = connection.unwrap(PGConnection.class).getNotifications(POLL_MILLIS);
        return System.nanoTime() - lastRead >= TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS)
                || (heard != null && Arrays.stream(heard).anyMatch(this::isNews));
    }

    private boolean isNews(PGNotification notification) {
        return Long.parseLong(notification.getParameter()) > memory.tail().head();
    }

    private Session connect() throws SQLException {
        Connection connection = node.connect();
        Session open = new Session(connection, JdbcClient.create(new SingleConnectionDataSource(connection, true)));
        session = open;
        connection.setNetworkTimeout(Runnable::run, PATIENCE_MILLIS);
        open.jdbc()
                .sql("set statement_timeout = '2s'; set synchronous_commit = local")
                .update();
        if (!Node.isReadOnly(connection)) {
            open.jdbc().sql("listen " + Announcer.CHANNEL).update();
        }
        return open;
    }

    private void disconnect() {
        if (session != null) {
            JdbcUtils.closeConnection(session.connection());
            session = null;
        }
    }

    @Override
    public void close() {
        loop.stop();
        disconnect();
    }
}
