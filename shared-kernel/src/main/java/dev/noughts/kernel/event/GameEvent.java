package dev.noughts.kernel.event;

import dev.noughts.kernel.identity.GameId;
import java.time.Instant;

/** A fact in a game's log. */
public sealed interface GameEvent permits GameStarted, PlayerJoined, SquareClaimed, GameEnded {
    GameId gameId();

    Instant at();
}
