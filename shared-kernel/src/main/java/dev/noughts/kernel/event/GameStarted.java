package dev.noughts.kernel.event;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A game exists. Its host asked for it, and has no seat when two guests play. */
public record GameStarted(
        GameId gameId,
        Instant at,
        Rules rules,
        Mark first,
        OpponentType opponent,
        PlayerId host,
        Seats players,
        @Nullable PlayerId invited,
        @Nullable Integer moveSeconds,
        @Nullable GameId previous)
        implements GameEvent {

    /** @deprecated Give the rules. */
    @Deprecated
    public GameStarted(
            GameId gameId,
            Instant at,
            Size size,
            Mark first,
            OpponentType opponent,
            PlayerId host,
            Seats players,
            @Nullable PlayerId invited,
            @Nullable Integer moveSeconds,
            @Nullable GameId previous) {
        this(gameId, at, new Rules(size), first, opponent, host, players, invited, moveSeconds, previous);
    }

    public Size size() {
        return rules.size();
    }

    @Override
    public Type type() {
        return Type.GAME_STARTED;
    }
}
