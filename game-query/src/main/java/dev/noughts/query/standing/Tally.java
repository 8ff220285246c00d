package dev.noughts.query.standing;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.game.GameState;
import java.sql.ResultSet;
import java.sql.SQLException;

/** Results, from one player's side. */
public record Tally(int wins, int ties, int losses) {
    public static final Tally NONE = new Tally(0, 0, 0);

    /** One finished game, from this side. */
    static Tally of(GameState game, Mark side) {
        if (game.winner() == null) {
            return new Tally(0, 1, 0);
        }
        return game.winner() == side ? new Tally(1, 0, 0) : new Tally(0, 0, 1);
    }

    static Tally read(ResultSet row) throws SQLException {
        return new Tally(row.getInt("wins"), row.getInt("ties"), row.getInt("losses"));
    }

    Tally plus(Tally more) {
        return new Tally(wins + more.wins, ties + more.ties, losses + more.losses);
    }

    Tally reversed() {
        return new Tally(losses, ties, wins);
    }

    double points() {
        return wins + ties / 2.0;
    }
}
