package dev.noughts.kernel.fairplay;

import dev.noughts.kernel.identity.PlayerId;
import java.time.Instant;

/** It comes again if a second ban adds {@code voidResults}. */
public record PlayerBanned(PlayerId player, Instant at, boolean voidResults, Attribution by) implements BanEvent {}
