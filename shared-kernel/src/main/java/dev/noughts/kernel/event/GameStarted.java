package dev.noughts.kernel.event;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.clock.GameClock;
import dev.noughts.kernel.clock.TimeLeft;
import dev.noughts.kernel.event.Arrangement.TournamentRound;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game exists. Its host asked for it, and has no seat when two guests play. In an arranged game the host is X, or O
 * if only X is the computer, and asked for nothing.
 */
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
        @Nullable GameId previous,
        @Nullable Arrangement arrangement,
        @Nullable GameClock clock,
        List<Integer> opening)
        implements GameEvent {
    public GameStarted {
        opening = List.copyOf(opening);
    }

    /** A game with none of the settings that came after version 1.0.0. */
    public GameStarted(
            GameId gameId,
            Instant at,
            Rules rules,
            Mark first,
            OpponentType opponent,
            PlayerId host,
            Seats players,
            @Nullable PlayerId invited,
            @Nullable Integer moveSeconds,
            @Nullable GameId previous) {
        this(gameId, at, rules, first, opponent, host, players, invited, moveSeconds, previous, null, null, List.of());
    }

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

    /** Null unless it has a clock for the whole game. */
    public @Nullable TimeLeft fullTime() {
        return clock == null ? null : clock.full();
    }

    /** Null unless it is a tournament's game. */
    public @Nullable TournamentRound round() {
        return arrangement == null ? null : arrangement.round();
    }

    @Override
    public Type type() {
        return Type.GAME_STARTED;
    }
}
