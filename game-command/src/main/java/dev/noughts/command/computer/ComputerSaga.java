package dev.noughts.command.computer;

import dev.noughts.log.axon.Follower;
import dev.noughts.log.axon.Followers;
import dev.noughts.log.work.Loop;
import dev.noughts.log.work.Worker;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import org.axonframework.eventhandling.EventHandlerInvoker;
import org.axonframework.eventhandling.PropagatingErrorHandler;
import org.axonframework.messaging.annotation.ClasspathParameterResolverFactory;
import org.axonframework.messaging.annotation.MultiParameterResolverFactory;
import org.axonframework.messaging.annotation.ParameterResolverFactory;
import org.axonframework.messaging.annotation.SimpleResourceParameterResolverFactory;
import org.axonframework.modelling.saga.AnnotatedSagaManager;
import org.axonframework.modelling.saga.repository.AnnotatedSagaRepository;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Runs {@link ComputerOpponent} on the log, and asks again for the moves that it is still owed. */
@Component
public final class ComputerSaga {
    private static final Duration OVERDUE = Duration.ofSeconds(1);
    private static final Duration HISTORY = Duration.ofSeconds(30);
    private static final int REMINDERS_PER_ROUND = 1000;

    private final Follower follower;
    private final Loop reminders;

    ComputerSaga(Followers followers, ComputerMoves moves, JdbcClient jdbc, Clock clock) {
        SagaTable table = new SagaTable(jdbc);
        // Old events, as after an import, mostly have their replies further on. Reminders find those that do not.
        Mover recentOnly = move -> {
            if (move.since().isAfter(clock.instant().minus(HISTORY))) {
                moves.play(move);
            }
        };
        this.follower =
                followers.of("computer", Duration.ofMillis(2), new ComputerGamesOnly(manager(table, recentOnly)));
        this.reminders = new Loop(
                "computer-reminders",
                Duration.ofMillis(500),
                () -> table.owedBefore(clock.instant().minus(OVERDUE), REMINDERS_PER_ROUND)
                        .forEach(moves::play));
    }

    public Follower follower() {
        return follower;
    }

    public Worker reminders() {
        return reminders;
    }

    private static EventHandlerInvoker manager(SagaTable table, Mover mover) {
        ParameterResolverFactory parameters = MultiParameterResolverFactory.ordered(
                ClasspathParameterResolverFactory.forClass(ComputerOpponent.class),
                new SimpleResourceParameterResolverFactory(List.of(mover)));
        return AnnotatedSagaManager.<ComputerOpponent>builder()
                .sagaType(ComputerOpponent.class)
                .sagaFactory(ComputerOpponent::new)
                .parameterResolverFactory(parameters)
                .sagaRepository(AnnotatedSagaRepository.<ComputerOpponent>builder()
                        .sagaType(ComputerOpponent.class)
                        .parameterResolverFactory(parameters)
                        .sagaStore(new BatchSagaStore(table))
                        .build())
                // The default logs the failure and moves on, which loses the reply.
                .listenerInvocationErrorHandler(PropagatingErrorHandler.instance())
                .build();
    }
}
