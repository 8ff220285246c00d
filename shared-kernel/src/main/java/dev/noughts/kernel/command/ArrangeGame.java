package dev.noughts.kernel.command;

import dev.noughts.kernel.event.Arrangement;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;

/** Seats two players, neither of whom is asked. Either or both may be a level of the computer. */
public record ArrangeGame(GameId gameId, PlayerId x, PlayerId o, Settings settings, Arrangement arrangement)
        implements GameCommand {
    public static final int DEFAULT_MOVE_SECONDS = 60;
}
