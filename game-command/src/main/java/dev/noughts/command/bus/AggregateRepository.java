package dev.noughts.command.bus;

import dev.noughts.kernel.refusal.Refusal;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.axonframework.common.lock.PessimisticLockFactory;
import org.axonframework.eventsourcing.CachingEventSourcingRepository;
import org.axonframework.eventsourcing.EventSourcedAggregate;
import org.axonframework.eventsourcing.EventSourcingRepository;
import org.axonframework.eventsourcing.eventstore.EventStore;
import org.axonframework.messaging.annotation.MessageHandlerInvocationException;
import org.axonframework.messaging.annotation.ParameterResolverFactory;
import org.axonframework.messaging.unitofwork.DefaultUnitOfWork;
import org.axonframework.modelling.command.AggregateNotFoundException;
import org.jspecify.annotations.Nullable;

/** The one way to load an aggregate: Axon's repository, over a cache that any failure clears of it. */
final class AggregateRepository<A> extends CachingEventSourcingRepository<A> {

    private final AggregateType<A> type;
    private final AggregateCache cache;

    AggregateRepository(
            AggregateType<A> type, EventStore events, AggregateCache cache, ParameterResolverFactory parameters) {
        super(EventSourcingRepository.builder(type.root())
                .eventStore(events)
                .eventStreamFilter(event -> type.events().isInstance(event.getPayload()))
                .cache(cache)
                .parameterResolverFactory(parameters)
                .lockFactory(PessimisticLockFactory.builder()
                        .lockAttemptTimeout(500)
                        .acquireAttempts(10)
                        .build()));
        this.type = type;
        this.cache = cache;
    }

    /** Looks at the aggregate as the log has it now. */
    <T> Optional<T> read(UUID id, Function<A, T> look) {
        cache.remove(id.toString());
        try {
            return Optional.of(Commit.alone(
                    new DefaultUnitOfWork<>(null), () -> load(id.toString()).invoke(look)));
        } catch (Refusal notFound) {
            return Optional.empty();
        }
    }

    Optional<Object> answerToRepeat(UUID id) {
        return read(id, type::answerToRepeat);
    }

    @Override
    protected EventSourcedAggregate<A> doLoadWithLock(String id, @Nullable Long expectedVersion) {

        try {
            return super.doLoadWithLock(id, expectedVersion);
        } catch (AggregateNotFoundException e) {
            throw type.notFound(UUID.fromString(id));
        } catch (MessageHandlerInvocationException e) {
            throw e.getCause() instanceof RuntimeException damage ? damage : e;
        }
    }

    @Override
    protected void doSaveWithLock(EventSourcedAggregate<A> aggregate) {
        // Whatever stays in the cache is copied by the garbage collector, while every request waits.
        if (aggregate.invoke(type::isFinished)) {
            cache.remove(aggregate.identifierAsString());
        } else {
            super.doSaveWithLock(aggregate);
        }
    }
}
