package dev.noughts.query.bus;

import static dev.noughts.kernel.refusal.RefusalCode.UNAVAILABLE;

import dev.noughts.log.Replica;
import dev.noughts.log.work.Gate;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.axonframework.messaging.annotation.ParameterResolverFactory;
import org.axonframework.messaging.annotation.SimpleResourceParameterResolverFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Runs the queries that answer requests. They get only part of the pool, so that a locked or slow view leaves
 * connections for commands.
 */
@Component
public final class Readers {
    private final JdbcClient primary;
    private final Optional<Replica> replica;
    private final Gate connections;

    Readers(JdbcClient primary, @Value("#{dataSource.maximumPoolSize}") int pool, Optional<Replica> replica) {
        this.primary = primary;
        this.replica = replica;
        this.connections = new Gate(
                Math.max(1, pool / 2),
                Duration.ofSeconds(2),
                () -> UNAVAILABLE.because("Too many reads are waiting for the database. Try again shortly."));
    }

    /** A handler gets this as a parameter. */
    @Bean
    ParameterResolverFactory readersForHandlers() {
        return new SimpleResourceParameterResolverFactory(List.of(this));
    }

    /** On the replica if there is one and it has all that the primary has now. */
    public <T> T anywhere(Function<JdbcClient, T> query) {
        return replica.flatMap(copy -> copy.read(query)).orElseGet(() -> onPrimary(query));
    }

    public <T> T onPrimary(Function<JdbcClient, T> query) {
        return connections.pass(() -> query.apply(primary));
    }
}
