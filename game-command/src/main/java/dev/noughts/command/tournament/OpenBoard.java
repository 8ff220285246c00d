package dev.noughts.command.tournament;

import dev.noughts.kernel.command.ArrangeGame;
import dev.noughts.kernel.command.CancelGame;
import dev.noughts.kernel.command.Settings;
import dev.noughts.kernel.command.Withdraw;
import dev.noughts.kernel.event.Arrangement;
import dev.noughts.kernel.event.GameEnded;
import dev.noughts.kernel.event.GameWon;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.kernel.tournament.command.TournamentCommand.ScoreGame;
import dev.noughts.kernel.tournament.event.Score;
import dev.noughts.kernel.tournament.event.TournamentEvent.GameScheduled;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The saga's state of one game that is scheduled and not yet scored.
 *
 * @param leaver the first of its players to leave the tournament
 */
record OpenBoard(
        GameId game,
        int round,
        PlayerId x,
        PlayerId o,
        boolean started,
        @Nullable PlayerId leaver,
        @Nullable Score result,
        boolean forfeit) {

    static OpenBoard of(GameScheduled event) {
        return new OpenBoard(event.game(), event.round(), event.x(), event.o(), false, null, null, false);
    }

    OpenBoard start() {
        return new OpenBoard(game, round, x, o, true, leaver, null, false);
    }

    OpenBoard without(PlayerId player) {
        return leaver == null && (player.equals(x) || player.equals(o))
                ? new OpenBoard(game, round, x, o, started, player, result, forfeit)
                : this;
    }

    OpenBoard end(GameEnded end) {
        return new OpenBoard(
                game, round, x, o, true, leaver, Score.of(end), end instanceof GameWon won && won.forfeit());
    }

    /** Even a game that is no longer wanted is started first: a start that was on its way could otherwise come last. */
    Optional<Object> owed(TournamentId tournament, Settings settings, boolean cancelled) {
        if (!started) {
            Arrangement inRound = new Arrangement(null, new Arrangement.TournamentRound(tournament, round));
            return Optional.of(new ArrangeGame(game, x, o, settings, inRound));
        }
        if (result != null) {
            return Optional.of(new ScoreGame(tournament, game, result, forfeit));
        }
        if (leaver != null) {
            return Optional.of(new Withdraw(game, leaver));
        }
        return cancelled ? Optional.of(new CancelGame(game, null)) : Optional.empty();
    }
}
