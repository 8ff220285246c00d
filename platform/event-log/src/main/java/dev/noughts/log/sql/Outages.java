package dev.noughts.log.sql;

import java.sql.SQLException;
import java.sql.SQLTransientException;
import java.util.List;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.transaction.TransactionException;

/** Tells the database being away or overloaded, which passes, from a fault in the service or its data. */
public final class Outages {
    // SQLSTATE classes: connection, transaction rollback, resources, lock not available, shutdown, I/O; and a standby.
    private static final List<String> STATES = List.of("08", "40", "53", "55", "57", "58", "25P03", "25006");

    private Outages() {}

    /** Whether a statement gave up waiting for a lock. */
    public static boolean isLockTimeout(Throwable failure) {
        return NestedExceptionUtils.getMostSpecificCause(failure) instanceof SQLException sql
                && "55P03".equals(sql.getSQLState());
    }

    public static boolean caused(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof TransactionException
                    || cause instanceof DataAccessResourceFailureException
                    // The pool's timeout has no state, and Axon's saga store does not translate it as Spring does.
                    || cause instanceof SQLTransientException
                    || (cause instanceof SQLException sql
                            && STATES.stream().anyMatch(String.valueOf(sql.getSQLState())::startsWith))) {
                return true;
            }
        }
        return false;
    }
}
