package dev.noughts.query.standing;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.game.GameState;
import java.sql.ResultSet;
import java.sql.SQLException;

/** Results, from one player's side. */
public record Tally(int wins, int ties, int losses) {
    public static final Tally NONE = new Tally(0, 0, 0);

    /** A game that has a result, from X's side. */
    public static Tally of(GameState game) {
        Mark winner = game.winner();
        if (winner == null) {
            return new Tally(0, 1, 0);
        }
        return winner == Mark.X ? new Tally(1, 0, 0) : new Tally(0, 0, 1);
    }

    public static Tally read(ResultSet row) throws SQLException {
        return new Tally(row.getInt("wins"), row.getInt("ties"), row.getInt("losses"));
    }

    public Tally plus(Tally more) {
        return new Tally(wins + more.wins, ties + more.ties, losses + more.losses);
    }

    public Tally minus(Tally some) {
        return new Tally(wins - some.wins, ties - some.ties, losses - some.losses);
    }

    public Tally reversed() {
        return new Tally(losses, ties, wins);
    }

    public double points() {
        return wins + ties / 2.0;
    }
}
