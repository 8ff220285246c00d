package dev.noughts.kernel.command;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import org.jspecify.annotations.Nullable;

/** Asks for the follow-up to a finished game. */
public record Rematch(
        GameId gameId,
        PlayerId player,
        @Nullable Mark first,
        @Nullable Integer expectedVersion) implements PlayerCommand {

    @Override
    public String meaning() {
        return PlayerRequest.lines("rematch", first, expectedVersion);
    }
}
