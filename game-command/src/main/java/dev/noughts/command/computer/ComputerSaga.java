package dev.noughts.command.computer;

import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.event.GameEnded;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.event.GameStarted;
import dev.noughts.kernel.event.SquareClaimed;
import org.axonframework.modelling.saga.EndSaga;
import org.axonframework.modelling.saga.SagaEventHandler;
import org.axonframework.modelling.saga.SagaLifecycle;
import org.axonframework.modelling.saga.StartSaga;
import org.jspecify.annotations.Nullable;

/**
 * The saga: one per game that the computer plays in. It follows the board, and asks for a move whenever it is the
 * computer's turn. What it is owed is part of its stored state, so a crash delays a reply but cannot lose it.
 */
public final class ComputerSaga {
    static final String ASSOCIATION = "gameId";

    private @Nullable ComputerSeat seat;

    public ComputerSaga() {}

    ComputerSaga(ComputerSeat seat) {
        this.seat = seat;
    }

    @StartSaga
    @SagaEventHandler(associationProperty = ASSOCIATION)
    void on(GameStarted event, Mover mover) {
        ComputerSeat.in(event).ifPresentOrElse(taken -> moveOn(taken, mover), SagaLifecycle::end);
    }

    @SagaEventHandler(associationProperty = ASSOCIATION)
    void on(SquareClaimed event, Mover mover) {
        // The seat has the moves of an opening from the start.
        if (seat().board().isFree(event.square())) {
            moveOn(seat().after(event, seat().board().claim(event.square())), mover);
        }
    }

    @EndSaga
    @SagaEventHandler(associationProperty = ASSOCIATION)
    void on(GameEnded event) {}

    /** Any other event moves the game's version on too, and the computer's move must name the right one. */
    @SagaEventHandler(associationProperty = ASSOCIATION)
    void on(GameEvent event, Mover mover) {
        moveOn(seat().after(event, seat().board()), mover);
    }

    ComputerSeat seat() {
        return requireNonNull(seat);
    }

    private void moveOn(ComputerSeat next, Mover mover) {
        seat = next;
        if (next.owesMove()) {
            mover.play(next);
        }
    }
}
