package dev.noughts.command.moderation;

import dev.noughts.kernel.fairplay.Attribution;
import dev.noughts.kernel.identity.GameId;

/** An operator's wish to take a result back. Its answer is the game's id. */
public record RequestVoid(GameId game, Attribution by) {}
