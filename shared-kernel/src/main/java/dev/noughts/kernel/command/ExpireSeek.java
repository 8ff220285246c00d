package dev.noughts.kernel.command;

import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;

/** Ends a quick match in which this player still waits, since they have gone away. */
public record ExpireSeek(GameId gameId, PlayerId player) implements GameCommand {}
