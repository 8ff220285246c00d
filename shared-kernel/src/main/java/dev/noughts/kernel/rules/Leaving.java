package dev.noughts.kernel.rules;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;
import static dev.noughts.kernel.refusal.RefusalCode.TOO_LATE_TO_ABORT;
import static java.util.Objects.requireNonNullElse;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.command.AbortGame;
import dev.noughts.kernel.command.Resign;
import dev.noughts.kernel.command.Withdraw;
import dev.noughts.kernel.event.GameAborted;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.event.GameWon;
import dev.noughts.kernel.event.Reason;
import dev.noughts.kernel.game.GameState;
import java.time.Instant;
import java.util.List;

/** The ways in which a player ends a game early. */
public final class Leaving {
    private Leaving() {}

    public static GameWon resign(GameState game, Resign command, Instant now) {
        Checks.seated(game, command.player());
        Checks.atExpectedVersion(game, command);
        Checks.inPlay(game);
        Mark turn = game.board().turn();
        Mark own = game.isPlayedBy(command.player(), turn) ? turn : turn.other();
        Mark loser = requireNonNullElse(command.mark(), own);
        if (!game.isPlayedBy(command.player(), loser)) {
            throw INVALID_REQUEST.because("You play " + own + " and can resign only for yourself. Leave mark out.");
        }
        return new GameWon(game.id(), now, loser.other(), Reason.RESIGNATION, List.of());
    }

    public static GameAborted abort(GameState game, AbortGame command, Instant now) {
        boolean declines = command.player().equals(game.invited());
        if (!declines) {
            Checks.seated(game, command.player());
        }
        Checks.atExpectedVersion(game, command);
        Checks.notOver(game);
        if (!game.mayBeCancelled()) {
            throw TOO_LATE_TO_ABORT.because(
                    (game.isArranged() ? "This game was arranged for you, so it" : "Both sides have moved, so the game")
                            + " counts. Play on, or resign.");
        }
        return new GameAborted(game.id(), now, declines ? Reason.DECLINED : Reason.CANCELLED);
    }

    /** The ending that takes the player out of the game; none if it is over already. */
    public static List<GameEvent> withdraw(GameState game, Withdraw command, Instant now) {
        if (game.isOver()) {
            return List.of();
        }
        if (game.mayBeCancelled()) {
            return List.of(abort(game, new AbortGame(game.id(), command.player(), null), now));
        }
        GameWon won = resign(game, new Resign(game.id(), command.player(), null, null), now);
        boolean forfeit = game.start().round() != null;
        return List.of(new GameWon(game.id(), now, won.winner(), won.reason(), won.line(), forfeit));
    }
}
