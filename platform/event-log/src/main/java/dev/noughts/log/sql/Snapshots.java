package dev.noughts.log.sql;

import static java.util.Objects.requireNonNull;

import java.sql.Connection;
import java.util.List;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.support.TransactionTemplate;

/** Long transactions that see the database as of one moment, free of the time limits on ordinary ones. */
public final class Snapshots {
    private static final int NO_LIMIT = 0;

    private final JdbcClient jdbc;
    private final JdbcTemplate connections;
    private final TransactionTemplate transaction;

    public Snapshots(DataSource dataSource, PlatformTransactionManager transactions) {
        this.jdbc = JdbcClient.create(dataSource);
        this.connections = new JdbcTemplate(dataSource);
        this.transaction = new TransactionTemplate(transactions);
        transaction.setIsolationLevel(TransactionDefinition.ISOLATION_REPEATABLE_READ);
    }

    /**
     * Runs the work in one snapshot.
     *
     * @param locks locks to take first, each as the rest of a {@code LOCK} statement. They come before the snapshot,
     *     which therefore shows whatever their last holder did.
     */
    public <T> T within(List<String> locks, Supplier<T> work) {
        return requireNonNull(transaction.execute(status -> {
            allowLongStatements();
            jdbc.sql("set local idle_in_transaction_session_timeout = '5min'").update();
            locks.forEach(lock -> jdbc.sql("lock " + lock).update());
            return work.get();
        }));
    }

    /** Lifts the time limits on an answer for the rest of the present transaction. The pool restores its own afterwards. */
    public void allowLongStatements() {
        jdbc.sql("set local statement_timeout = 0").update();
        connections.execute((Connection connection) -> {
            connection.setNetworkTimeout(Runnable::run, NO_LIMIT);
            return connection;
        });
    }
}
