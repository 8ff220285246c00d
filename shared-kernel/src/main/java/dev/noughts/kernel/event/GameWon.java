package dev.noughts.kernel.event;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.identity.GameId;
import java.time.Instant;
import java.util.List;

/**
 * One side won. The line is empty unless it won by making one.
 *
 * @param forfeit whether the other side resigned by leaving the game's tournament, which leaves the game unrated
 */
public record GameWon(GameId gameId, Instant at, Mark winner, Reason reason, List<Integer> line, boolean forfeit)
        implements GameEnded {
    public GameWon(GameId gameId, Instant at, Mark winner, Reason reason, List<Integer> line) {
        this(gameId, at, winner, reason, line, false);
    }

    public GameWon {
        line = List.copyOf(line);
    }

    @Override
    public Type type() {
        return Type.GAME_WON;
    }
}
