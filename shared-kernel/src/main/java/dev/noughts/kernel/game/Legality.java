package dev.noughts.kernel.game;

import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.MoveList;
import dev.noughts.kernel.clock.GameClock;
import dev.noughts.kernel.clock.TimeLeft;
import dev.noughts.kernel.event.GameAborted;
import dev.noughts.kernel.event.GameDrawn;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.event.GameStarted;
import dev.noughts.kernel.event.GameWon;
import dev.noughts.kernel.event.IllegalEvent;
import dev.noughts.kernel.event.OpponentType;
import dev.noughts.kernel.event.PlayerJoined;
import dev.noughts.kernel.event.Reason;
import dev.noughts.kernel.event.Seats;
import dev.noughts.kernel.event.SquareClaimed;
import dev.noughts.kernel.refusal.Refusal;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.stream.Stream;

/** Which events can follow which. The fold checks each one, so a damaged log is noticed wherever it is read. */
final class Legality {
    private Legality() {}

    static void checkStart(GameStarted start) {
        Seats seats = start.players();
        OpponentType type = start.opponent();

        require(!Objects.equals(seats.x(), seats.o()), "The two seats cannot be the same.");
        require(type.isSeatedAtOnce() == (seats.free() == null), "The seats do not fit this type of opponent.");
        require(
                (type == OpponentType.COMPUTER)
                        == Stream.of(seats.x(), seats.o()).anyMatch(seat -> seat != null && seat.isComputer()),
                "The computer plays in games against the computer, and in no others.");
        require(type == OpponentType.GUEST || seats.markOf(start.host()) != null, "The host has no seat.");
        require((type == OpponentType.PLAYER) == (start.invited() != null), "Only an invitation invites a player.");
        require(start.moveSeconds() == null || start.clock() == null, "A game has one kind of clock.");
        try {
            MoveList.checkOpening(start.rules(), start.first(), start.opening());
        } catch (Refusal refusal) {
            throw new IllegalEvent(refusal.detail());
        }
        if (start.arrangement() != null) {
            require(type == OpponentType.PLAYER || type == OpponentType.COMPUTER, "Such a game cannot be arranged.");
            require(start.moveSeconds() != null || start.clock() != null, "An arranged game has a clock.");
            require(start.round() == null || start.round().number() >= 1, "Rounds are counted from 1.");
        } else {
            require(!start.host().isComputer(), "The computer asks for no games.");
        }
    }

    static void checkGoesOn(GameState game, GameEvent event) {
        require(!game.isOver(), "The game was already over.");
        require(!game.awaitsSeating() || event instanceof PlayerJoined, "An arranged game seats both players at once.");
        if (game.awaitsOpening()) {
            int next = game.start().opening().get(game.board().moves().size());
            require(
                    event instanceof SquareClaimed move && move.square() == next,
                    "The opening goes on with square " + next + ".");
        }
        if (game.awaitsResult()) {
            checkResultOfBoard(game.board(), event);
        }
    }

    static GameDrawn checked(GameState game, GameDrawn drawn) {
        require(game.awaitsResult(), "The board was not full.");
        return drawn;
    }

    static GameAborted checked(GameState game, GameAborted aborted) {
        require(mayAbort(game, aborted.reason()), "The game could not be aborted for that reason.");
        return aborted;
    }

    static PlayerJoined checked(GameState game, PlayerJoined joined) {
        require(game.players().free() == joined.mark(), "That seat was not free.");
        require(game.players().markOf(joined.player()) == null, "That player already had a seat.");
        require(game.invited() == null || joined.player().equals(game.invited()), "The seat was kept for another.");
        return joined;
    }

    static SquareClaimed checked(GameState game, SquareClaimed claimed) {
        require(!game.hasFreeSeat(), "The game was still waiting for a player.");
        require(game.board().turn() == claimed.mark(), "It was the other side's turn.");
        require(game.board().size().contains(claimed.square()), "That square is off the board.");
        require(game.board().isFree(claimed.square()), "That square was already taken.");
        require(fitsClock(game, claimed), "The time left does not fit the game's clock.");
        return claimed;
    }

    /** An outage may have spared the mover any part of their time, so only the other side's is known. */
    private static boolean fitsClock(GameState game, SquareClaimed claimed) {
        GameClock clock = game.start().clock();
        TimeLeft after = claimed.timeLeft();
        if (clock == null || game.awaitsOpening()) {
            return after == null;
        }
        Mark mover = claimed.mark();
        TimeLeft most = clock.afterMove(requireNonNull(game.timeLeft()), mover, Duration.ZERO);
        return after != null
                && after.of(mover.other()).equals(most.of(mover.other()))
                && !after.of(mover).isNegative()
                && after.of(mover).compareTo(most.of(mover)) <= 0;
    }

    static GameWon checked(GameState game, GameWon won) {
        require(
                !won.forfeit() || (game.start().round() != null && won.reason() == Reason.RESIGNATION),
                "A forfeit is a resignation from a tournament's game.");
        if (!game.awaitsResult()) {
            checkWinWithoutLine(game, won);
        }
        return won;
    }

    private static void checkResultOfBoard(Board board, GameEvent event) {
        if (board.winner() == null) {
            require(
                    event instanceof GameDrawn drawn && drawn.reason() == Reason.FULL_BOARD,
                    "The board was full with no line, so a draw must follow.");
        } else {
            require(
                    event instanceof GameWon won
                            && won.winner() == board.winner()
                            && won.reason() == Reason.LINE
                            && won.line().equals(board.line()),
                    board.winner() + " had made the line " + board.line() + ", so that win must follow.");
        }
    }

    private static void checkWinWithoutLine(GameState game, GameWon won) {
        require(!game.hasFreeSeat(), "The game was still waiting for a player.");
        require(won.line().isEmpty() && won.reason() != Reason.LINE, "Nobody had made a line.");
        if (won.reason() != Reason.RESIGNATION) {
            require(won.reason() == Reason.TIMEOUT, "A game cannot be won for that reason.");
            Instant deadline = game.deadline();
            require(deadline != null && !won.at().isBefore(deadline), "The clock had not run out.");
            require(game.counts() && won.winner() != game.turn(), "That side could not win on time.");
        }
    }

    private static boolean mayAbort(GameState game, Reason reason) {
        return switch (reason) {
            case CANCELLED -> game.mayBeCancelled() || game.isArranged();
            case DECLINED -> game.invited() != null;
            case EXPIRED -> game.deadline() == null || !game.counts();
            default -> false;
        };
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalEvent(otherwise);
        }
    }
}
