package dev.noughts.cli.play;

import dev.noughts.cli.api.Game;
import dev.noughts.cli.api.Result;
import dev.noughts.cli.json.Json;
import dev.noughts.cli.terminal.Text;
import dev.noughts.kernel.board.Mark;

/**
 * Two players' record against each other. It is read from the server once and counted on from there, because the
 * server's tally follows a result a moment later than the game does.
 */
record Score(long xWins, long oWins, long ties) {
    static Score from(Json xVersusO) {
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
