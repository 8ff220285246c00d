package dev.noughts.store;

import dev.noughts.log.Node;
import dev.noughts.log.work.Failures;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.springframework.jdbc.datasource.AbstractDataSource;
import org.springframework.jdbc.support.JdbcUtils;

/**
 * Opens the pool's connections, and so is first to know when the database is away. It keeps trying at a steady rate,
 * because the pool's own back-off would leave the service down for seconds after the database is back.
 */
public final class Connections extends AbstractDataSource {
    private static final String NAME = "database";
    private static final long RETRY_MILLIS = 200;

    // A frozen node must not keep its rows locked, and a query must not outlive the request that has given up on it.
    // No commit here waits for a standby, where waiters would pile up. What is acknowledged calls EventLog.confirm.
    private static final String SESSION = """
            set idle_in_transaction_session_timeout = '5s';
            set lock_timeout = '2s';
            set statement_timeout = '8s';
            set synchronous_commit = local
            """;

    private final Node node;
    private final Failures failures;
    private final CountDownLatch closed = new CountDownLatch(1);
    private volatile boolean away;

    Connections(Node node, Failures failures) {
        this.failures = failures;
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
                failures.ended(NAME);
                away = false;
                return connection;
            } catch (SQLException e) {
                String state = String.valueOf(e.getSQLState());
                away = state.startsWith("08") || state.startsWith("57");
                if (away) {
                    failures.began(NAME, e);
                } else {
                    // As with a wrong password or too many clients.
                    // The pool's other connections may work, and it may not ask again.
                    failures.ended(NAME);
                    failures.happened("connections", e);
                }
                if (!away || awaitClose()) {
                    away = false;
                    throw e;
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
