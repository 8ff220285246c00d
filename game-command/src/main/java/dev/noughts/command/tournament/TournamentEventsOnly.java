package dev.noughts.command.tournament;

import dev.noughts.kernel.event.GameEnded;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.event.GameStarted;
import dev.noughts.kernel.tournament.event.TournamentEvent;
import java.util.stream.Stream;
import org.axonframework.eventhandling.EventHandlerInvoker;
import org.axonframework.eventhandling.EventMessage;
import org.axonframework.eventhandling.Segment;
import org.axonframework.messaging.unitofwork.CurrentUnitOfWork;

/** Keeps other games away from the saga, where each would cost queries, and says when the sagas may have changed. */
record TournamentEventsOnly(EventHandlerInvoker sagas, Runnable afterChange) implements EventHandlerInvoker {
    /** Otherwise Axon would hold the position back while it waits for an event that has a handler. */
    @Override
    public boolean canHandle(EventMessage<?> message, Segment segment) {
        return true;
    }

    @Override
    public boolean canHandleType(Class<?> type) {
        return Stream.of(TournamentEvent.class, GameStarted.class, GameEnded.class)
                .anyMatch(wanted -> wanted.isAssignableFrom(type));
    }

    @Override
    public void handle(EventMessage<?> message, Segment segment) throws Exception {
        boolean ofOtherGame = message.getPayload() instanceof GameEvent event
                && !event.gameId().isInTournament();
        if (!ofOtherGame && canHandleType(message.getPayloadType())) {
            sagas.handle(message, segment);
            CurrentUnitOfWork.get().afterCommit(batch -> afterChange.run());
        }
    }

    @Override
    public boolean supportsReset() {
        return false;
    }
}
