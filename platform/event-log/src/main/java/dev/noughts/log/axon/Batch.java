package dev.noughts.log.axon;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.axonframework.messaging.unitofwork.CurrentUnitOfWork;
import org.axonframework.messaging.unitofwork.UnitOfWork;

/** State that lives for one batch of a follower, so that many events share a few statements. */
public final class Batch {
    private Batch() {}

    /**
     * The present batch's value under this name. It is made on first use, and flushed inside the batch's transaction,
     * after every handler and just before the commit.
     */
    public static <T> T resource(String name, Supplier<T> make, Consumer<T> flush) {
        UnitOfWork<?> batch = CurrentUnitOfWork.get();
        return batch.getOrComputeResource(name, key -> {
            T resource = make.get();
            // Commit handlers run last to first, and the transaction's own was registered before any other.
            batch.onCommit(committing -> flush.accept(resource));
            return resource;
        });
    }
}
