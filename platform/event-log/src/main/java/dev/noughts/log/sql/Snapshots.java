package dev.noughts.log.sql;

import java.util.List;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.springframework.transaction.PlatformTransactionManager;

/** @deprecated Use {@link LongTransactions}. */
@Deprecated
public final class Snapshots extends LongTransactions {
    public Snapshots(DataSource dataSource, PlatformTransactionManager transactions) {
        super(dataSource, transactions);
    }

    public <T> T within(List<String> locks, Supplier<T> work) {
        return inSnapshot(locks, work);
    }
}
