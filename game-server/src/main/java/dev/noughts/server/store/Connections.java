package dev.noughts.server.store;

import dev.noughts.log.Node;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.datasource.AbstractDataSource;
import org.springframework.jdbc.support.JdbcUtils;

/**
 * Opens the pool's connections, and so is first to know when the database is away. It keeps trying at a steady rate,
 * because the pool's own back-off would leave the service down for seconds after the database is back.
 */
public final class Connections extends AbstractDataSource {
    private static final Logger LOG = LoggerFactory.getLogger(Connections.class);
    private static final long RETRY_MILLIS = 200;

    // A frozen node must not keep its rows locked, or no other node could take over its work.
    private static final String SESSION = """
            set idle_in_transaction_session_timeout = '5s';
            set default_transaction_isolation = 'read committed';
            set jit = off;
            select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') = 'off'
            """;

    private final Node node;
    private final CountDownLatch closed = new CountDownLatch(1);
    private volatile boolean away;

    Connections(Node node) {
        this.node = node;
    }

    public boolean isDatabaseAway() {
        return away;
    }

    @Override
    public Connection getConnection() throws SQLException {
        while (true) {
            try {
                Connection connection = open();
                if (away) {
                    LOG.info("The database is back");
                    away = false;
                }
                return connection;
            } catch (SQLException e) {
                String state = String.valueOf(e.getSQLState());
                if (!(state.startsWith("08") || state.startsWith("57")) || awaitClose()) {
                    away = false;
                    throw e;
                }
                if (!away) {
                    LOG.warn("The database is away: {}", e.getMessage());
                    away = true;
                }
            }
        }
    }

    @Override
    public Connection getConnection(String username, String password) throws SQLException {
        return getConnection();
    }

    void stopTrying() {
        closed.countDown();
    }

    private Connection open() throws SQLException {
        Connection connection = node.connect();
        try (Statement statement = connection.createStatement()) {
            statement.execute(SESSION);
            return connection;
        } catch (SQLException e) {
            JdbcUtils.closeConnection(connection);
            throw e;
        }
    }

    private boolean awaitClose() {
        try {
            return closed.await(RETRY_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return true;
        }
    }
}
