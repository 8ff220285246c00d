package dev.noughts.kernel.rules;

import static dev.noughts.kernel.refusal.RefusalCode.GAME_NOT_OVER;
import static dev.noughts.kernel.refusal.RefusalCode.GAME_NOT_STARTED;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.command.Opponent;
import dev.noughts.kernel.command.Rematch;
import dev.noughts.kernel.command.Settings;
import dev.noughts.kernel.command.StartGame;
import dev.noughts.kernel.event.GameStarted;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.game.Status;
import dev.noughts.kernel.identity.Level;
import dev.noughts.kernel.identity.PlayerId;

/** The follow-up to a finished game: the same players, marks and settings, with the other mark opening if it had a result. */
public final class Rematches {
    private Rematches() {}

    /** The command that starts the first offer of this rematch. */
    public static StartGame firstOffer(GameState game, Rematch command) {
        PlayerId caller = command.player();
        Checks.seated(game, caller);
        Checks.atExpectedVersion(game, command);
        if (!game.isOver()) {
            throw GAME_NOT_OVER.because("This game is not over yet. Finish it, resign or abort it first.");
        }
        GameStarted start = game.start();
        Mark mark = requireNonNullElse(game.players().markOf(caller), Mark.X);
        // Otherwise whoever moves second could call the game off, and open the next.
        Mark inTurn =
                game.status() == Status.ABORTED ? start.first() : start.first().other();
        Mark first = requireNonNullElse(command.first(), inTurn);
        return new StartGame(
                game.id().rematch(1),
                caller,
                opponent(game, mark),
                mark,
                new Settings(start.rules(), first, start.moveSeconds(), start.clock(), start.opening()),
                game.id());
    }

    private static Opponent opponent(GameState game, Mark mark) {
        PlayerId other = game.hasFreeSeat() ? game.invited() : game.players().of(mark.other());
        if (other == null) {
            throw GAME_NOT_STARTED.because(
                    "Nobody joined this game, so there is nobody to play again. Start a new one.");
        }
        if (game.isGuestGame()) {
            return new Opponent.Guest(other, requireNonNull(game.players().of(mark)));
        }
        return Level.playedBy(other).<Opponent>map(Opponent.Computer::new).orElse(new Opponent.Invited(other));
    }
}
