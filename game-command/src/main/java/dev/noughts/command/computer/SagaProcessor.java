package dev.noughts.command.computer;

import dev.noughts.kernel.game.GameState;
import dev.noughts.log.axon.Follower;
import dev.noughts.log.axon.Followers;
import dev.noughts.log.axon.OpenStreamTable;
import dev.noughts.log.work.Background;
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
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

/** Runs {@link ComputerSaga} on the log. */
@Component
@Order(2)
public final class SagaProcessor implements Background, OpenStreamTable<GameState> {

    private static final Duration HISTORY = Duration.ofSeconds(30);

    private final SagaTable table;
    private final ComputerMoves moves;
    private final Clock clock;
    private final Follower follower;

    SagaProcessor(Followers followers, ComputerMoves moves, SagaTable table, Clock clock) {
        this.table = table;
        this.moves = moves;
        this.clock = clock;
        this.follower = followers.of(
                "computer", Duration.ofMillis(2), new ComputerGamesOnly(manager(table, this::playIfRecent)));
    }

    @Override
    public String role() {
        return COMMAND;
    }

    @Override
    public List<Worker> workers() {
        return List.of(moves, follower);
    }

    @Override
    public String name() {
        return SagaTable.NAME;
    }

    @Override
    public Follower follower() {
        return follower;
    }

    @Override
    public void insert(String into, List<GameState> games) {
        table.save(
                into,
                games.stream()
                        .flatMap(game -> ComputerSeat.in(game).stream())
                        .map(seat -> new SagaTable.Row(seat.game().toString(), seat))
                        .toList());
    }

    /** A saga's own id is arbitrary. */
    @Override
    public String agreement() {
        return "to_jsonb(stored) - 'saga' = to_jsonb(expected) - 'saga'";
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
