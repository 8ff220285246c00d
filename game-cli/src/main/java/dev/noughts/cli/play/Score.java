package dev.noughts.cli.play;

import dev.noughts.cli.api.Game;
import dev.noughts.cli.api.Queries;
import dev.noughts.cli.api.Result;
import dev.noughts.cli.http.Connection;
import dev.noughts.cli.json.Json;
import dev.noughts.cli.terminal.Text;
import dev.noughts.kernel.board.Mark;
import java.time.Duration;
import java.util.Optional;

/**
 * Two players' record against each other. It is read from the server once and counted on from there, because the
 * server's tally follows a result a moment later than the game does.
 */
record Score(long xWins, long oWins, long ties) {
    private static final Duration TALLY_LAG = Duration.ofSeconds(1);

    /** The record without this game; empty if the game has ended, and so may or may not have been counted. */
    static Optional<Score> before(Game game, Queries queries) {
        Score score = read(game, queries);
        return queries.game(game.id()).status().isOver() ? Optional.empty() : Optional.of(score);
    }

    static Score including(Game finished, Queries queries) {
        Connection.pause(TALLY_LAG);
        return read(finished, queries);
    }

    private static Score read(Game game, Queries queries) {
        Json xVersusO = queries.versus(game.seat(Mark.X), game.seat(Mark.O));
        return new Score(xVersusO.number("wins"), xVersusO.number("losses"), xVersusO.number("ties"));
    }

    Score after(Result result) {
        return new Score(
                xWins + (result.winner() == Mark.X ? 1 : 0),
                oWins + (result.winner() == Mark.O ? 1 : 0),
                ties + (result.isTie() ? 1 : 0));
    }

    Text describe(Game game) {
        return Text.of("Wins: " + game.seat(Mark.X).name() + " " + xWins + ", "
                + game.seat(Mark.O).name() + " " + oWins + ". Ties: " + ties + ".");
    }
}
