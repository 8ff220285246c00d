package dev.noughts.kernel.command;

import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import org.jspecify.annotations.Nullable;

/** Ends a game with no result; from the invited player, declines it. */
public record AbortGame(
        GameId gameId, PlayerId player, @Nullable Integer expectedVersion) implements PlayerCommand {

    @Override
    public String meaning() {
        return PlayerRequest.lines("abort", expectedVersion);
    }
}
