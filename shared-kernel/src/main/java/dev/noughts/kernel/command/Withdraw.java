package dev.noughts.kernel.command;

import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;

/**
 * Takes a departing player out of a game: aborts it where that is allowed, and resigns otherwise. A tournament's game is
 * forfeited.
 */
public record Withdraw(GameId gameId, PlayerId player) implements GameCommand {}
