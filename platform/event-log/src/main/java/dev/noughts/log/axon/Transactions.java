package dev.noughts.log.axon;

import static java.util.Objects.requireNonNullElse;

import org.axonframework.common.transaction.Transaction;
import org.axonframework.spring.messaging.unitofwork.SpringTransactionManager;
import org.jspecify.annotations.Nullable;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionException;

/** Spring's transactions, for one follower. */
final class Transactions extends SpringTransactionManager {
    private volatile @Nullable TransactionException failureToBegin;

    Transactions(PlatformTransactionManager manager) {
        super(manager);
    }

    @Override
    public Transaction startTransaction() {
        failureToBegin = null;
        try {
            return super.startTransaction();
        } catch (TransactionException e) {
            failureToBegin = e;
            throw e;
        }
    }

    /** When a batch's transaction cannot begin, Axon drops the cause and reports a unit of work in the wrong phase. */
    Throwable realCause(Throwable reported) {
        return requireNonNullElse(failureToBegin, reported);
    }
}
