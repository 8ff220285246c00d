package dev.noughts.command.computer;

import dev.noughts.kernel.game.GameState;
import dev.noughts.log.Era;
import dev.noughts.log.EventLog;
import dev.noughts.log.axon.Follower;
import dev.noughts.log.axon.Followers;
import dev.noughts.log.axon.OpenStreamTable;
import dev.noughts.log.work.Failures;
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
public final class ComputerSaga implements OpenStreamTable<GameState> {
    private static final Duration OVERDUE = Duration.ofSeconds(1);
    private static final Duration HISTORY = Duration.ofSeconds(30);
    private static final int REMINDERS_PER_ROUND = 1000;

    private final SagaTable table;
    private final ComputerMoves moves;
    private final Clock clock;
    private final Follower follower;
    private final Loop reminders;

    ComputerSaga(
            Followers followers,
            ComputerMoves moves,
            EventLog<?> log,
            JdbcClient jdbc,
            Clock clock,
            Failures failures) {
        this.table = new SagaTable(jdbc);
        this.moves = moves;
        this.clock = clock;
        this.follower = followers.of(
                "computer", Duration.ofMillis(2), new ComputerGamesOnly(manager(table, this::playIfRecent)));
        this.reminders = new Loop("computer-reminders", Duration.ofMillis(500), failures, () -> remind(log.era()));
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

    public Worker reminders() {
        return reminders;
    }

    // Old events, as after an import, mostly have their replies further on. Reminders find those that do not.
    private void playIfRecent(OwedMove move) {
        if (move.since().isAfter(clock.instant().minus(HISTORY))) {
            moves.play(move, follower.era());
        }
    }

    private void remind(Era era) {
        table.owedBefore(clock.instant().minus(OVERDUE), REMINDERS_PER_ROUND).forEach(move -> moves.play(move, era));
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
