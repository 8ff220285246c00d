package dev.noughts.kernel.rules;

import static dev.noughts.kernel.refusal.RefusalCode.FORBIDDEN;
import static dev.noughts.kernel.refusal.RefusalCode.GAME_OVER;
import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.command.ArrangeGame;
import dev.noughts.kernel.command.CancelGame;
import dev.noughts.kernel.command.Settings;
import dev.noughts.kernel.event.GameAborted;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.event.GameStarted;
import dev.noughts.kernel.event.OpponentType;
import dev.noughts.kernel.event.PlayerJoined;
import dev.noughts.kernel.event.Reason;
import dev.noughts.kernel.event.Seats;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.PlayerId;
import java.time.Instant;
import java.util.List;

/** Games that a service starts for its players, and calls off. */
public final class Arranging {
    private Arranging() {}

    /** The events of an accepted invitation, or of a game against the computer, which every client can read. */
    public static List<GameEvent> arrange(ArrangeGame command, Instant now) {
        PlayerId x = command.x();
        PlayerId o = command.o();
        if (x.equals(o)) {
            throw INVALID_REQUEST.because("X and O are the same player. Name two different ones.");
        }
        boolean withComputer = x.isComputer() || o.isComputer();
        Settings settings = command.settings().timed(ArrangeGame.DEFAULT_MOVE_SECONDS);
        GameStarted start = new GameStarted(
                command.gameId(),
                now,
                settings.rules(),
                settings.first(),
                withComputer ? OpponentType.COMPUTER : OpponentType.PLAYER,
                x.isComputer() && !o.isComputer() ? o : x,
                new Seats(x, withComputer ? o : null),
                withComputer ? null : o,
                settings.moveSeconds(),
                null,
                command.arrangement(),
                settings.clock(),
                settings.opening());
        return withComputer ? List.of(start) : List.of(start, new PlayerJoined(command.gameId(), now, Mark.O, o));
    }

    public static GameAborted cancel(GameState game, CancelGame command, Instant now) {
        if (!game.isArranged()) {
            throw FORBIDDEN.because("This game was not arranged, so only its players can end it.");
        }
        Checks.atVersion(game, command.expectedVersion());
        if (game.isOver()) {
            throw GAME_OVER.because("This game is over, so it can no longer be called off.");
        }
        return new GameAborted(game.id(), now, Reason.CANCELLED);
    }
}
