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

/** Transactions that are free of the time limits on ordinary ones. */
public class LongTransactions {
    private static final int NO_LIMIT = 0;

    private final JdbcClient jdbc;
    private final JdbcTemplate connections;
    private final PlatformTransactionManager transactions;

    public LongTransactions(DataSource dataSource, PlatformTransactionManager transactions) {
        this.jdbc = JdbcClient.create(dataSource);
        this.connections = new JdbcTemplate(dataSource);
        this.transactions = transactions;
    }

    /**
     * Runs work that sees the database as of one moment.
     *
     * @param locks locks to take first, each as the rest of a {@code LOCK} statement. They come before the snapshot,
     *     which therefore shows whatever their last holder did.
     */
    public <T> T inSnapshot(List<String> locks, Supplier<T> work) {
        return run(TransactionDefinition.ISOLATION_REPEATABLE_READ, locks, work);
    }

    /** The same, for work that also changes rows which others keep changing. */
    public <T> T holding(List<String> locks, Supplier<T> work) {
        return run(TransactionDefinition.ISOLATION_DEFAULT, locks, work);
    }

    /** Lifts the time limits on an answer for the rest of the present transaction. The pool restores its own afterwards. */
    public void allowLongStatements() {
        jdbc.sql("set local statement_timeout = 0").update();
        connections.execute((Connection connection) -> {
            connection.setNetworkTimeout(Runnable::run, NO_LIMIT);
            return connection;
        });
    }

    private <T> T run(int isolation, List<String> locks, Supplier<T> work) {
        TransactionTemplate transaction = new TransactionTemplate(transactions);
        transaction.setIsolationLevel(isolation);
        return requireNonNull(transaction.execute(status -> {
            allowLongStatements();
            jdbc.sql("set local idle_in_transaction_session_timeout = '5min'").update();
            locks.forEach(lock -> jdbc.sql("lock " + lock).update());
            return work.get();
        }));
    }
}
