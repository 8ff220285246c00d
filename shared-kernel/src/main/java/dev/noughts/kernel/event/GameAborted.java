package dev.noughts.kernel.event;

import dev.noughts.kernel.identity.GameId;
import java.time.Instant;

/** The game ended with no result, and counts for nobody. */
public record GameAborted(GameId gameId, Instant at, Reason reason) implements GameEnded {

    @Override
    public Type type() {
        return Type.GAME_ABORTED;
    }
}
