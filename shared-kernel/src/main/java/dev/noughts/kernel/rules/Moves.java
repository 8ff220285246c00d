package dev.noughts.kernel.rules;

import static dev.noughts.kernel.refusal.RefusalCode.NOT_YOUR_TURN;
import static dev.noughts.kernel.refusal.RefusalCode.SQUARE_TAKEN;
import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.clock.GameClock;
import dev.noughts.kernel.clock.TimeLeft;
import dev.noughts.kernel.command.ClaimSquare;
import dev.noughts.kernel.event.GameDrawn;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.event.GameWon;
import dev.noughts.kernel.event.Reason;
import dev.noughts.kernel.event.SquareClaimed;
import dev.noughts.kernel.game.GameState;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Claiming a square. */
public final class Moves {
    private Moves() {}

    /** @deprecated Give the uptime, or a clock for the whole game is charged for outages. */
    @Deprecated
    public static List<GameEvent> claim(GameState game, ClaimSquare command, Instant now) {
        return claim(game, command, now, ChronoUnit.FOREVER::getDuration);
    }

    /**
     * The move, followed by the result if it ends the game. The order of the checks is part of the API.
     *
     * @param uptime the time since the last outage; asked only in a game with a clock for the whole game
     */
    public static List<GameEvent> claim(GameState game, ClaimSquare command, Instant now, Supplier<Duration> uptime) {
        Checks.seated(game, command.player());
        Checks.atExpectedVersion(game, command);
        Checks.inPlay(game);
        Board board = game.board();
        Mark mark = board.turn();
        if (!game.isPlayedBy(command.player(), mark)) {
            throw NOT_YOUR_TURN.because("It is " + mark + "'s turn. Wait for their move.");
        }
        int square = command.choice().on(board.size());
        if (!board.isFree(square)) {
            throw SQUARE_TAKEN.because(
                    "Square " + square + " is taken by " + board.at(square) + ". Choose a free one.");
        }

        SquareClaimed move = new SquareClaimed(game.id(), now, mark, square, timeLeftAfterMove(game, now, uptime));
        Board after = board.claim(square);
        if (after.winner() != null) {
            return List.of(move, new GameWon(game.id(), now, mark, Reason.LINE, after.line()));
        }
        return after.isOver() ? List.of(move, new GameDrawn(game.id(), now, Reason.FULL_BOARD)) : List.of(move);
    }

    /** What is left of its opening, if that comes next. */
    public static List<GameEvent> opening(GameState game) {
        List<Integer> squares = game.awaitsOpening() ? game.start().opening() : List.of();
        Mark first = game.board().first();
        return IntStream.range(game.board().moves().size(), squares.size())
                .<GameEvent>mapToObj(index -> new SquareClaimed(
                        game.id(), game.updatedAt(), index % 2 == 0 ? first : first.other(), squares.get(index)))
                .toList();
    }

    private static @Nullable TimeLeft timeLeftAfterMove(GameState game, Instant now, Supplier<Duration> uptime) {
        GameClock clock = game.start().clock();
        if (clock == null) {
            return null;
        }
        Duration taken = Expiry.timeTaken(game, now, uptime.get());
        return clock.afterMove(requireNonNull(game.timeLeft()), game.board().turn(), taken);
    }
}
