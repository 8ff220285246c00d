package dev.noughts.kernel.command;

import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import org.jspecify.annotations.Nullable;

/** Takes the free seat of a link game, or of an invitation to this player. */
public record JoinGame(
        GameId gameId, PlayerId player, @Nullable Integer expectedVersion) implements PlayerCommand {

    @Override
    public String meaning() {
        return PlayerRequest.lines("join", expectedVersion);
    }
}
