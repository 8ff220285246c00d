package dev.noughts.query.standing;

import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.identity.PlayerId;
import java.time.LocalDate;
import java.time.temporal.IsoFields;

/** Names one leaderboard. The text is stored. */
public record LeaderboardKey(String key) {
    public static final LeaderboardKey ALL_TIME = new LeaderboardKey("all");

    private static final String RATING = "rating:";

    /** The ISO week that has this day in it. */
    public static LeaderboardKey ofWeek(LocalDate day) {
        return new LeaderboardKey(
                "week:" + day.get(IsoFields.WEEK_BASED_YEAR) + "-W" + day.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR));
    }

    public static LeaderboardKey ofHost(PlayerId host) {
        return new LeaderboardKey("host:" + host);
    }

    public static LeaderboardKey ofRatings(Rules rules) {
        return new LeaderboardKey(RATING + rules);
    }

    public boolean isRated() {
        return key.startsWith(RATING);
    }

    /** Of a board of ratings. */
    public Rules rules() {
        return Rules.parse(key.substring(RATING.length()));
    }
}
