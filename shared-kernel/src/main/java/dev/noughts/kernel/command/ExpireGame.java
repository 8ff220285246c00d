package dev.noughts.kernel.command;

import dev.noughts.kernel.identity.GameId;
import java.time.Duration;

/** Ends a game if its time is up. {@code uptime} is how long the service has been reachable without a break. */
public record ExpireGame(GameId gameId, Duration uptime) implements GameCommand {}
