package dev.noughts.command.game;

import dev.noughts.kernel.command.GameCommand;
import dev.noughts.log.RequestKey;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import org.axonframework.commandhandling.CommandMessage;
import org.axonframework.commandhandling.SimpleCommandBus;
import org.axonframework.commandhandling.gateway.CommandGateway;
import org.axonframework.commandhandling.gateway.DefaultCommandGateway;
import org.axonframework.common.lock.PessimisticLockFactory;
import org.axonframework.eventsourcing.EventSourcingRepository;
import org.axonframework.eventsourcing.eventstore.EventStore;
import org.axonframework.messaging.annotation.ClasspathParameterResolverFactory;
import org.axonframework.messaging.annotation.MultiParameterResolverFactory;
import org.axonframework.messaging.annotation.ParameterResolverFactory;
import org.axonframework.messaging.annotation.SimpleResourceParameterResolverFactory;
import org.axonframework.messaging.correlation.SimpleCorrelationDataProvider;
import org.axonframework.messaging.interceptors.CorrelationDataInterceptor;
import org.axonframework.modelling.command.AggregateAnnotationCommandHandler;
import org.axonframework.modelling.command.VersionedAggregateIdentifier;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Wires the aggregate to Axon's command bus. The bus has no transaction manager: an append is atomic by itself. */
@Configuration(proxyBeanMethods = false)
class GameConfiguration {
    @Bean
    CommandGateway commandGateway(EventStore eventStore, GameCache cache, Clock clock) {
        ParameterResolverFactory parameters = MultiParameterResolverFactory.ordered(
                ClasspathParameterResolverFactory.forClass(Game.class),
                // The log keeps milliseconds, and a game must be the same live as replayed.
                new SimpleResourceParameterResolverFactory(List.of(Clock.tick(clock, Duration.ofMillis(1)))));
        EventSourcingRepository<Game> repository = EventSourcingRepository.builder(Game.class)
                .eventStore(eventStore)
                .cache(cache)
                .parameterResolverFactory(parameters)
                .lockFactory(PessimisticLockFactory.builder()
                        .lockAttemptTimeout(500)
                        .acquireAttempts(10)
                        .build())
                .build();

        SimpleCommandBus bus = SimpleCommandBus.builder().build();
        // Copies a command's key onto its events, so that both are stored in one commit.
        bus.registerHandlerInterceptor(
                new CorrelationDataInterceptor<>(new SimpleCorrelationDataProvider(RequestKey.METADATA)));
        AggregateAnnotationCommandHandler.<Game>builder()
                .aggregateType(Game.class)
                .repository(repository)
                .parameterResolverFactory(parameters)
                .commandTargetResolver(GameConfiguration::target)
                .build()
                .subscribe(bus);
        return DefaultCommandGateway.builder().commandBus(bus).build();
    }

    /** Commands are plain Java, with no annotation to say where they go. */
    static VersionedAggregateIdentifier target(CommandMessage<?> message) {
        return new VersionedAggregateIdentifier(((GameCommand) message.getPayload()).gameId(), null);
    }
}
