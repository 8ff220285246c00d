package dev.noughts.command.computer;

import dev.noughts.kernel.game.GameState;
import dev.noughts.log.axon.Follower;
import dev.noughts.log.axon.Followers;
import dev.noughts.log.axon.OpenStreamTable;
import dev.noughts.log.work.Background;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import org.axonframework.eventhandling.EventHandlerInvoker;
import org.axonframework.eventhandling.PropagatingErrorHandler;
import org.axonframework.messaging.annotation.ClasspathParameterResolverFactory;
import org.axonframework.messaging.annotation.MultiParameterResolverFactory;
import org.axonframework.messaging.annotation.ParameterResolverFactory;
import org.axonframework.messaging.annotation.SimpleResourceParameterResolverFactory;
import org.axonframework.modelling.saga.AnnotatedSagaManager;
import org.axonframework.modelling.saga.repository.AnnotatedSagaRepository;
import org.springframework.context.annotation.Bean;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

/** Runs {@link ComputerSaga} on the log. */
@Component
final class SagaProcessor {

    private static final Duration HISTORY = Duration.ofSeconds(30);

    private final ComputerMoves moves;
    private final InstantSource clock;
    private final Follower follower;

    SagaProcessor(Followers followers, ComputerMoves moves, SagaTable table, InstantSource clock) {
        this.moves = moves;
        this.clock = clock;
        this.follower = followers.of(
                "computer", Duration.ofMillis(2), new ComputerGamesOnly(manager(table, this::playIfRecent)));
    }

    @Bean
    @Order(2)
    Background computer() {
        return new Background(Background.COMMAND, List.of(moves, follower));
    }

    /** A saga's own id is arbitrary. */
    @Bean
    OpenStreamTable<GameState> openSagas(SagaTable table) {
        return new OpenStreamTable<>(
                SagaTable.NAME,
                follower,
                table::insert,
                () -> "to_jsonb(stored) - 'saga' = to_jsonb(expected) - 'saga'");
    }

    // Old events, as after an import, mostly have their replies further on. Reminders find those that do not.
    private void playIfRecent(ComputerSeat seat) {
        if (seat.updatedAt().isAfter(clock.instant().minus(HISTORY))) {
            moves.play(seat, follower.era());
        }
    }

    private static EventHandlerInvoker manager(SagaTable table, Mover mover) {
        ParameterResolverFactory parameters = MultiParameterResolverFactory.ordered(
                ClasspathParameterResolverFactory.forClass(ComputerSaga.class),
                new SimpleResourceParameterResolverFactory(List.of(mover)));
        return AnnotatedSagaManager.<ComputerSaga>builder()
                .sagaType(ComputerSaga.class)
                .sagaFactory(ComputerSaga::new)
                .parameterResolverFactory(parameters)
                .sagaRepository(AnnotatedSagaRepository.<ComputerSaga>builder()
                        .sagaType(ComputerSaga.class)
                        .parameterResolverFactory(parameters)
                        .sagaStore(new BatchSagaStore(table))
                        .build())
                // The default logs the failure and moves on, which loses the reply.
                .listenerInvocationErrorHandler(PropagatingErrorHandler.instance())
                .build();
    }
}
