package dev.noughts.command.bus;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.log.Era;
import dev.noughts.log.EventLog;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.axonframework.common.lock.PessimisticLockFactory;
import org.axonframework.eventsourcing.EventSourcedAggregate;
import org.axonframework.eventsourcing.EventSourcingRepository;
import org.axonframework.eventsourcing.eventstore.DomainEventStream;
import org.axonframework.eventsourcing.eventstore.EventStore;
import org.axonframework.messaging.annotation.MessageHandlerInvocationException;
import org.axonframework.messaging.annotation.ParameterResolverFactory;
import org.axonframework.messaging.unitofwork.CurrentUnitOfWork;
import org.axonframework.messaging.unitofwork.DefaultUnitOfWork;
import org.axonframework.messaging.unitofwork.UnitOfWork;
import org.axonframework.modelling.command.AggregateNotFoundException;
import org.jspecify.annotations.Nullable;

/** The one way to load an aggregate: Axon's repository, with recent ones kept so that a move needs no read. */
final class AggregateRepository<A> extends EventSourcingRepository<A> {
    private static final String FROM_CACHE = "served from the cache";

    private final AggregateType<A> type;
    private final EventStore events;
    private final EventLog<?> log;
    // Axon's own caches are weak references or need JCache.
    private final Cache<Key, Copy<A>> recent =
            Caffeine.newBuilder().maximumSize(5_000).executor(Runnable::run).build();

    // A command that began in an earlier era can still be saving its aggregate, so clearing is not enough.
    private record Key(Era era, String id) {}

    /** A {@code doubted} one, such as one that has refused a command, catches up with the log before its next use. */
    private record Copy<A>(EventSourcedAggregate<A> aggregate, boolean doubted) {}

    AggregateRepository(
            AggregateType<A> type, EventStore events, EventLog<?> log, ParameterResolverFactory parameters) {
        super(EventSourcingRepository.builder(type.root())
                .eventStore(events)
                .eventStreamFilter(event -> type.events().isInstance(event.getPayload()))
                .parameterResolverFactory(parameters)
                .lockFactory(PessimisticLockFactory.builder()
                        .lockAttemptTimeout(500)
                        .acquireAttempts(10)
                        .build()));
        this.type = type;
        this.events = events;
        this.log = log;
        log.onNewEra(recent::invalidateAll);
    }

    /** Whether this work was given a copy, which another node may since have moved on. */
    static boolean servedFromCache(UnitOfWork<?> work) {
        return work.resources().containsKey(FROM_CACHE);
    }

    /** Looks at the aggregate as the log has it now. */
    <T> Optional<T> read(UUID id, Function<A, T> look) {
        recent.asMap()
                .computeIfPresent(new Key(log.era(), id.toString()), (key, copy) -> new Copy<>(copy.aggregate(), true));
        try {
            return Optional.of(Commit.alone(
                    new DefaultUnitOfWork<>(null), () -> load(id.toString()).invoke(look)));
        } catch (Refusal notFound) {
            return Optional.empty();
        }
    }

    Optional<Object> answerToRepeat(UUID id) {
        return read(id, type.answerToRepeat());
    }

    @Override
    protected EventSourcedAggregate<A> doLoadWithLock(String id, @Nullable Long expectedVersion) {
        Key key = new Key(log.era(), id);
        Copy<A> copy = recent.asMap().remove(key);
        try {
            EventSourcedAggregate<A> aggregate = copy == null ? super.doLoadWithLock(id, expectedVersion) : use(copy);
            long version = aggregate.version();
            // A tournament's log is too long to read again after each refusal.
            CurrentUnitOfWork.get().onRollback(failed -> {
                if (aggregate.version() == version) {
                    keep(key, new Copy<>(aggregate, true));
                }
            });
            return aggregate;
        } catch (AggregateNotFoundException e) {
            throw type.notFound().apply(UUID.fromString(id));
        } catch (MessageHandlerInvocationException e) {
            throw e.getCause() instanceof RuntimeException damage ? damage : e;
        }
    }

    @Override
    protected void doSaveWithLock(EventSourcedAggregate<A> aggregate) {
        Key key = new Key(log.era(), aggregate.identifierAsString());
        CurrentUnitOfWork.get().afterCommit(stored -> keep(key, new Copy<>(aggregate, false)));
    }

    private EventSourcedAggregate<A> use(Copy<A> copy) {
        EventSourcedAggregate<A> aggregate = copy.aggregate();
        if (!copy.doubted()) {
            CurrentUnitOfWork.get().resources().put(FROM_CACHE, true);
            return aggregate;
        }
        DomainEventStream later = events.readEvents(aggregate.identifierAsString(), aggregate.version() + 1);
        if (later.hasNext()) {
            aggregate.initializeState(later);
        }
        return aggregate;
    }

    private void keep(Key key, Copy<A> copy) {
        // Whatever stays in the cache is copied by the garbage collector, while every request waits.
        if (!copy.aggregate().invoke(type.isFinished()::test)) {
            recent.put(key, copy);
        }
    }
}
