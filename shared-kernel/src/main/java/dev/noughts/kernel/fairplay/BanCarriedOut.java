package dev.noughts.kernel.fairplay;

import dev.noughts.kernel.identity.PlayerId;
import java.time.Instant;

/** The banned player's games have ended, and their results are void if that was asked for. */
public record BanCarriedOut(PlayerId player, Instant at) implements BanEvent {}
