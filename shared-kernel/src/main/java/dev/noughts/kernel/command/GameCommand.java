package dev.noughts.kernel.command;

import dev.noughts.kernel.identity.GameId;

/** A request to one game. */
public sealed interface GameCommand
        permits StartGame, ArrangeGame, CancelGame, PlayerCommand, MatchPlayer, Withdraw, ExpireGame, ExpireSeek {
    GameId gameId();
}
