package dev.noughts.kernel.command;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.MoveList;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.clock.GameClock;
import dev.noughts.kernel.text.Squares;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How a game is to be played. It has a time for each move, a clock for the whole game, or neither.
 *
 * @param opening the squares that are played for the two sides as soon as both are seated
 */
public record Settings(
        Rules rules,
        Mark first,
        @Nullable Integer moveSeconds,
        @Nullable GameClock clock,
        List<Integer> opening) {
    public static final int SHORTEST_CLOCK = GameClock.SHORTEST;
    public static final int LONGEST_CLOCK = GameClock.LONGEST;

    public Settings {
        if (moveSeconds != null && (moveSeconds < SHORTEST_CLOCK || moveSeconds > LONGEST_CLOCK)) {
            throw INVALID_REQUEST.because("moveSeconds must be from " + SHORTEST_CLOCK + " to " + LONGEST_CLOCK
                    + ", not " + moveSeconds + ". Leave it out for the default.");
        }
        if (moveSeconds != null && clock != null) {
            throw INVALID_REQUEST.because("moveSeconds times each move, and clock the whole game. Give one of them.");
        }
        opening = List.copyOf(opening);
        MoveList.checkOpening(rules, first, opening);
    }

    public Settings(Rules rules, Mark first, @Nullable Integer moveSeconds) {
        this(rules, first, moveSeconds, null, List.of());
    }

    /** @deprecated Give the rules. */
    @Deprecated
    public Settings(Size size, Mark first, @Nullable Integer moveSeconds) {
        this(new Rules(size), first, moveSeconds);
    }

    public Size size() {
        return rules.size();
    }

    /** The same with this time for each move, unless it is timed already. */
    public Settings timed(int usualMoveSeconds) {
        return moveSeconds != null || clock != null
                ? this
                : new Settings(rules, first, usualMoveSeconds, null, opening);
    }

    /** A stored format, in derived ids and idempotency keys: {@code 60} a move, {@code 180+2} a game, or nothing. */
    public String timeControl() {
        return clock != null ? clock.toString() : Objects.toString(moveSeconds, "");
    }

    /** Its part of a {@link PlayerRequest#meaning()}. */
    public String meaning() {
        return PlayerRequest.lines(first, rules, timeControl())
                + (opening.isEmpty() ? "" : " from " + Squares.write(opening));
    }
}
