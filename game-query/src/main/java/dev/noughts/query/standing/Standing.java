package dev.noughts.query.standing;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.query.rating.glicko.Rating;
import java.sql.ResultSet;
import java.sql.SQLException;

/** A player's line on one leaderboard. Only a board of ratings changes {@code rating}. */
public record Standing(LeaderboardKey board, PlayerId player, Tally tally, Rating rating, boolean listed) {
    private static final long HIGH = 1L << 32;

    public static Standing read(ResultSet row, int number) throws SQLException {

        LeaderboardKey board = new LeaderboardKey(row.getString("board"));
        PlayerId player = new PlayerId(row.getString("player"));
        return new Standing(board, player, Tally.read(row), ratingIn(row), row.getBoolean("listed"));
    }

    public static Rating ratingIn(ResultSet row) throws SQLException {
        return row.getObject("rating") == null
                ? Rating.START
                : new Rating(row.getDouble("rating"), row.getDouble("deviation"), row.getDouble("volatility"));
    }

    /** The order of its board as one number: wins then ties, or established before provisional then rating. */
    public long score() {
        if (board.isRated()) {
            return (rating.isProvisional() ? 0 : HIGH) + rating.shownValue();
        }
        return tally.wins() * HIGH + tally.ties();
    }

    Result.Line line() {
        return new Result.Line(board, player);
    }

    boolean isRanked() {
        return listed && !tally.equals(Tally.NONE);
    }

    Standing after(Tally result, Rating next) {
        return new Standing(board, player, tally.plus(result), next, listed);
    }

    Standing without(Tally results) {
        return new Standing(board, player, tally.minus(results), rating, listed);
    }
}
