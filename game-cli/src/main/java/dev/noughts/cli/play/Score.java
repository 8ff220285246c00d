package dev.noughts.cli.play;

import dev.noughts.cli.api.Game;
import dev.noughts.cli.api.Player;
import dev.noughts.cli.api.Queries;
import dev.noughts.cli.json.Json;
import dev.noughts.cli.terminal.Text;
import dev.noughts.kernel.board.Mark;

/** Two players' record against each other, as the server counts it. */
final class Score {
    private Score() {}

    static Text after(Game finished, Queries queries) {
        Player x = finished.seat(Mark.X);
        Player o = finished.seat(Mark.O);
        Json tally = queries.versus(x, o);
        return Text.of("Wins: " + x.name() + " " + tally.number("wins") + ", " + o.name() + " " + tally.number("losses")
                + ". Ties: " + tally.number("ties") + ".");
    }
}
