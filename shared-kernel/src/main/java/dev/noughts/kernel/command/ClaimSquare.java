package dev.noughts.kernel.command;

import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import org.jspecify.annotations.Nullable;

/** Makes a move. */
public record ClaimSquare(
        GameId gameId,
        PlayerId player,
        SquareChoice choice,
        @Nullable Integer expectedVersion) implements PlayerCommand {

    @Override
    public String meaning() {
        return PlayerRequest.lines("move", choice.square(), choice.row(), choice.column(), expectedVersion);
    }
}
