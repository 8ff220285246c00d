package dev.noughts.kernel.event;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.identity.GameId;
import java.time.Instant;

/** A move. */
public record SquareClaimed(GameId gameId, Instant at, Mark mark, int square) implements GameEvent {

    @Override
    public Type type() {
        return Type.SQUARE_CLAIMED;
    }
}
