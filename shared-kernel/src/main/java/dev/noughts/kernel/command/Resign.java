package dev.noughts.kernel.command;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import org.jspecify.annotations.Nullable;

/** Gives the game to the other side. In a guest game, {@code mark} says who resigns. */
public record Resign(
        GameId gameId,
        PlayerId player,
        @Nullable Mark mark,
        @Nullable Integer expectedVersion) implements PlayerCommand {

    @Override
    public String meaning() {
        return PlayerRequest.lines("resign", mark, expectedVersion);
    }
}
