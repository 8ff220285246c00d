package dev.noughts.kernel.event;

import dev.noughts.kernel.identity.GameId;
import java.time.Instant;

/** A tie. */
public record GameDrawn(GameId gameId, Instant at, Reason reason) implements GameEnded {

    @Override
    public Type type() {
        return Type.GAME_DRAWN;
    }
}
