package dev.noughts.kernel.event;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A game exists. Its host asked for it, and has no seat when two guests play. */
public record GameStarted(
        GameId gameId,
        Instant at,
        Size size,
        Mark first,
        OpponentType opponent,
        PlayerId host,
        Seats players,
        @Nullable PlayerId invited,
        @Nullable Integer moveSeconds,
        @Nullable GameId previous)
        implements GameEvent {}
