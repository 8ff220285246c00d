package dev.noughts.command.bus;

import static java.util.Objects.requireNonNull;

import dev.noughts.log.EventLog;
import dev.noughts.log.RequestKey;
import dev.noughts.log.RequestKeys;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Gives what is created outside the log a command's promises: once for each key, and as durable as an event. */
@Component
public record Creations(JdbcClient jdbc, TransactionTemplate transaction, RequestKeys keys, EventLog<?> log) {
    /** {@code isNew} is false for a repeat. What the first request created may have been deleted since. */
    public record Created(UUID id, boolean isNew) {}

    /** Runs {@code create}, which gives an id, in one transaction with the key. After a failover it may run again. */
    public Created once(Optional<RequestKey> key, Supplier<UUID> create) {
        return log.withNewSecret(() -> requireNonNull(transaction.execute(
                status -> key.isPresent() ? keyed(key.get(), create) : new Created(create.get(), true))));
    }

    private Created keyed(RequestKey key, Supplier<UUID> create) {
        // A repeat that arrives meanwhile waits here for the outcome.
        jdbc.sql("select from pg_advisory_xact_lock(?)")
                .param(key.id().getMostSignificantBits())
                .query(row -> {});
        Optional<RequestKeys.Use> earlier = keys.earlierUse(key);
        if (earlier.isEmpty()) {
            UUID id = create.get();
            jdbc.sql("insert into request_key (id, fingerprint, stream) values (?, ?, ?)")
                    .params(key.id(), key.fingerprint(), id)
                    .update();
            return new Created(id, true);
        }
        return new Created(Idempotency.ledTo(earlier.get()), false);
    }
}
