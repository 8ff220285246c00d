package dev.noughts.log.axon;

import static java.util.Objects.requireNonNullElse;

import org.axonframework.common.transaction.Transaction;
import org.axonframework.common.transaction.TransactionManager;
import org.jspecify.annotations.Nullable;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.TransactionException;
import org.springframework.transaction.TransactionStatus;

/** Spring's transactions, for one follower. */
final class Transactions implements TransactionManager {
    private final PlatformTransactionManager manager;
    private volatile @Nullable TransactionException failureToBegin;

    Transactions(PlatformTransactionManager manager) {
        this.manager = manager;
    }

    @Override
    public Transaction startTransaction() {
        TransactionStatus status = begin();
        return new Transaction() {
            @Override
            public void commit() {
                manager.commit(status);
            }

            @Override
            public void rollback() {
                // Axon also rolls back after a failed commit, which Spring has already done.
                if (!status.isCompleted()) {
                    manager.rollback(status);
                }
            }
        };
    }

    /** When a batch's transaction cannot begin, Axon drops the cause and reports a unit of work in the wrong phase. */
    Throwable realCause(Throwable reported) {
        return requireNonNullElse(failureToBegin, reported);
    }

    private TransactionStatus begin() {
        failureToBegin = null;
        try {
            return manager.getTransaction(TransactionDefinition.withDefaults());
        } catch (TransactionException e) {
            failureToBegin = e;
            throw e;
        }
    }
}
