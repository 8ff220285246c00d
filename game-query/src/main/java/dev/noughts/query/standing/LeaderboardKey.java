package dev.noughts.query.standing;

import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.identity.PlayerId;
import java.time.LocalDate;
import java.time.temporal.IsoFields;
import org.jspecify.annotations.Nullable;

/** Names one leaderboard. The text is stored. */
public record LeaderboardKey(String key) {
    public static final LeaderboardKey ALL_TIME = new LeaderboardKey("all");

    private static final String RATING = "rating:";
    private static final String SEASON = "season:";
    private static final String TAG = "tag:";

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

    /** By wins, unless it is given the rules of a rating. */
    public static LeaderboardKey ofSeason(int number, boolean bots, @Nullable Rules rated) {
        return new LeaderboardKey(
                SEASON + number + (bots ? ":bots" : ":people") + (rated == null ? "" : ":" + RATING + rated));
    }

    /** Outer spaces do not count, as an address cannot be relied on to keep them. */
    public static LeaderboardKey ofTag(String tag) {
        return new LeaderboardKey(TAG + tag.strip());
    }

    public boolean isRated() {
        return !isOfTag() && key.contains(RATING);
    }

    public boolean isOfSeason() {
        return key.startsWith(SEASON);
    }

    public boolean isOfTag() {
        return key.startsWith(TAG);
    }

    public Shelf shelf() {
        return isOfSeason() || isOfTag() ? Shelf.FAIR : Shelf.FIRST;
    }

    /** Of a board of ratings. */
    public Rules rules() {
        return Rules.parse(key.substring(key.indexOf(RATING) + RATING.length()));
    }
}
