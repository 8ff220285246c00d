package dev.noughts.command.bus;

import static java.util.Objects.requireNonNull;

import dev.noughts.log.EventLog;
import java.time.Duration;
import java.time.InstantSource;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.axonframework.commandhandling.CommandBus;
import org.axonframework.eventsourcing.eventstore.EventStore;
import org.axonframework.messaging.annotation.ClasspathParameterResolverFactory;
import org.axonframework.messaging.annotation.MultiParameterResolverFactory;
import org.axonframework.messaging.annotation.ParameterResolverFactory;
import org.axonframework.messaging.annotation.SimpleResourceParameterResolverFactory;
import org.axonframework.modelling.command.AggregateAnnotationCommandHandler;
import org.axonframework.modelling.command.VersionedAggregateIdentifier;
import org.springframework.stereotype.Component;

/** A repository for each type of aggregate. */
@Component
public final class Aggregates {
    private final Map<Class<?>, AggregateRepository<?>> repositories = new LinkedHashMap<>();
    private final EventLog<?> log;

    /** Marks the beans that an aggregate's handlers may ask for as parameters. */
    public interface Resource {}

    Aggregates(
            List<AggregateType<?>> types,
            List<Resource> resources,
            CommandBus bus,
            EventStore events,
            EventLog<?> log,
            InstantSource clock) {
        this.log = log;
        ParameterResolverFactory parameters = MultiParameterResolverFactory.ordered(
                ClasspathParameterResolverFactory.forClass(Aggregates.class),
                new SimpleResourceParameterResolverFactory(resources),
                // The log keeps milliseconds, and an aggregate must be the same live as replayed.
                new SimpleResourceParameterResolverFactory(List.of(InstantSource.tick(clock, Duration.ofMillis(1)))));
        types.forEach(type -> subscribe(type, bus, events, parameters));
    }

    /** Looks at an aggregate as the log has it now. */
    @SuppressWarnings("unchecked") // Each repository is filed under its own type.
    public <A, T> Optional<T> read(Class<A> type, UUID id, Function<A, T> look) {
        return log.inOneEra(() -> ((AggregateRepository<A>) requireNonNull(repositories.get(type))).read(id, look));
    }

    Optional<Object> answerToRepeat(UUID stream) {
        return repositories.values().stream()
                .flatMap(repository -> repository.answerToRepeat(stream).stream())
                .findFirst();
    }

    private <A> void subscribe(
            AggregateType<A> type, CommandBus bus, EventStore events, ParameterResolverFactory parameters) {
        AggregateRepository<A> repository = new AggregateRepository<>(type, events, log, parameters);
        repositories.put(type.root(), repository);
        AggregateAnnotationCommandHandler.<A>builder()
                .aggregateType(type.root())
                .repository(repository)
                .parameterResolverFactory(parameters)
                .commandTargetResolver(command ->
                        new VersionedAggregateIdentifier(type.target().apply(command.getPayload()), null))
                .build()
                .subscribe(bus);
    }
}
