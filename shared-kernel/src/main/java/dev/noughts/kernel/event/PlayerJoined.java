package dev.noughts.kernel.event;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import java.time.Instant;

/** The free seat was taken, and play begins. */
public record PlayerJoined(GameId gameId, Instant at, Mark mark, PlayerId player) implements GameEvent {

    @Override
    public Type type() {
        return Type.PLAYER_JOINED;
    }
}
