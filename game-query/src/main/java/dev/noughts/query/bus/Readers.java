package dev.noughts.query.bus;

import static dev.noughts.kernel.refusal.RefusalCode.UNAVAILABLE;

import dev.noughts.log.Replica;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Runs the queries that answer requests. They get only part of the pool, so that a locked or slow view leaves
 * connections for commands.
 */
@Component
public final class Readers {
    private static final int MOST_WAITING = 200;
    private static final int PATIENCE_SECONDS = 2;

    private final JdbcClient primary;
    private final Optional<Replica> replica;
    private final Semaphore connections;

    Readers(JdbcClient primary, @Value("#{dataSource.maximumPoolSize}") int pool, Optional<Replica> replica) {
        this.primary = primary;
        this.replica = replica;
        this.connections = new Semaphore(Math.max(1, pool / 2), true);
    }

    /** On the replica if there is one and it has all that the primary has now. */
    public <T> T anywhere(Function<JdbcClient, T> query) {
        return replica.flatMap(copy -> copy.read(query)).orElseGet(() -> onPrimary(query));
    }

    public <T> T onPrimary(Function<JdbcClient, T> query) {
        if (!enter()) {
            throw UNAVAILABLE.because("Too many reads are waiting for the database. Try again shortly.");
        }
        try {
            return query.apply(primary);
        } finally {
            connections.release();
        }
    }

    private boolean enter() {
        try {
            return connections.getQueueLength() < MOST_WAITING
                    && connections.tryAcquire(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
