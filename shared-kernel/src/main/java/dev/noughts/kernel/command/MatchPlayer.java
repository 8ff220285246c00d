package dev.noughts.kernel.command;

import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;

/** Takes the free seat of a quick match. */
public record MatchPlayer(GameId gameId, PlayerId player) implements GameCommand {}
