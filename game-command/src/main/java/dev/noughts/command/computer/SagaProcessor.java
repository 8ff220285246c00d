package dev.noughts.command.computer;

import dev.noughts.command.bus.SagaManagers;
import dev.noughts.kernel.game.GameState;
import dev.noughts.log.axon.Follower;
import dev.noughts.log.axon.Followers;
import dev.noughts.log.axon.OpenStreamTable;
import dev.noughts.log.work.Background;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import org.axonframework.eventhandling.EventHandlerInvoker;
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
        Mover mover = this::playIfRecent;
        EventHandlerInvoker sagas =
                SagaManagers.of(ComputerSaga.class, ComputerSaga::new, new BatchSagaStore(table), List.of(mover));
        this.follower = followers.of("computer", Duration.ofMillis(2), new ComputerGamesOnly(sagas));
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
}
