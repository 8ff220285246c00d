package dev.noughts.kernel.event;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.identity.GameId;
import java.time.Instant;
import java.util.List;

/** One side won. The line is empty unless it won by making one. */
public record GameWon(GameId gameId, Instant at, Mark winner, Reason reason, List<Integer> line) implements GameEnded {
    public GameWon {
        line = List.copyOf(line);
    }

    @Override
    public Type type() {
        return Type.GAME_WON;
    }
}
