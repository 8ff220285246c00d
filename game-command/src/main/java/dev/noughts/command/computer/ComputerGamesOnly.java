package dev.noughts.command.computer;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.noughts.kernel.event.GameEnded;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.event.GameStarted;
import dev.noughts.kernel.event.OpponentType;
import dev.noughts.kernel.identity.GameId;
import org.axonframework.eventhandling.EventHandlerInvoker;
import org.axonframework.eventhandling.EventMessage;
import org.axonframework.eventhandling.Segment;

/** Keeps games between people away from the saga, where each of their moves would cost a transaction. */
final class ComputerGamesOnly implements EventHandlerInvoker {
    private final EventHandlerInvoker sagas;

    // Only a short cut: the events of a game that is not in here go to the saga store, which knows.
    private final Cache<GameId, Boolean> betweenPeople =
            Caffeine.newBuilder().maximumSize(50_000).executor(Runnable::run).build();

    ComputerGamesOnly(EventHandlerInvoker sagas) {
        this.sagas = sagas;
    }

    @Override
    public boolean canHandle(EventMessage<?> message, Segment segment) {
        if (!(message.getPayload() instanceof GameEvent event)) {
            return false;
        }
        if (event instanceof GameStarted start && start.opponent() != OpponentType.COMPUTER) {
            betweenPeople.put(event.gameId(), true);
        }
        if (betweenPeople.getIfPresent(event.gameId()) == null) {
            return sagas.canHandle(message, segment);
        }
        if (event instanceof GameEnded) {
            betweenPeople.invalidate(event.gameId());
        }
        return false;
    }

    @Override
    public void handle(EventMessage<?> message, Segment segment) throws Exception {
        sagas.handle(message, segment);
    }

    @Override
    public boolean supportsReset() {
        return false;
    }
}
