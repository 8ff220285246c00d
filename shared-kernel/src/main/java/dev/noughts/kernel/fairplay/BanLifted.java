package dev.noughts.kernel.fairplay;

import dev.noughts.kernel.identity.PlayerId;
import java.time.Instant;

/** The player may play again, and returns to the leaderboards. */
public record BanLifted(PlayerId player, Instant at, Attribution by) implements BanEvent {}
