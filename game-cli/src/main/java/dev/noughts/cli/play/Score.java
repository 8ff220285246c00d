package dev.noughts.cli.play;

import dev.noughts.cli.api.GameSnapshot;
import dev.noughts.cli.api.Participant;
import dev.noughts.cli.api.PublicReads;
import dev.noughts.cli.json.Json;
import dev.noughts.cli.terminal.Text;
import dev.noughts.kernel.board.Mark;

/** Two players' record against each other, as the server counts it. */
final class Score {
    private Score() {}

    static Text after(GameSnapshot finished, PublicReads queries) {
        Participant x = finished.seat(Mark.X);
        Participant o = finished.seat(Mark.O);
        Json tally = queries.versus(x, o);
        return Text.of("Wins: " + x.name() + " " + tally.number("wins") + ", " + o.name() + " " + tally.number("losses")
                + ". Ties: " + tally.number("ties") + ".");
    }
}
