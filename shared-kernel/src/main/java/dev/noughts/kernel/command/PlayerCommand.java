package dev.noughts.kernel.command;

import dev.noughts.kernel.identity.PlayerId;
import org.jspecify.annotations.Nullable;

/** A player's request to a game that exists. */
public sealed interface PlayerCommand extends GameCommand, PlayerRequest
        permits JoinGame, ClaimSquare, Resign, AbortGame, Rematch {
    @Override
    PlayerId player();

    /** If given, the command is refused unless the game is at this version. */
    @Nullable
    Integer expectedVersion();

    @Override
    default String scope() {
        return gameId().toString();
    }
}
