package dev.noughts.kernel.event;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.clock.TimeLeft;
import dev.noughts.kernel.identity.GameId;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A move.
 *
 * @param timeLeft just after it, if it was made on a clock for the whole game. The times of events cannot tell that,
 *     since an outage is charged to nobody
 */
public record SquareClaimed(
        GameId gameId,
        Instant at,
        Mark mark,
        int square,
        @Nullable TimeLeft timeLeft) implements GameEvent {
    public SquareClaimed(GameId gameId, Instant at, Mark mark, int square) {
        this(gameId, at, mark, square, null);
    }

    @Override
    public Type type() {
        return Type.SQUARE_CLAIMED;
    }
}
