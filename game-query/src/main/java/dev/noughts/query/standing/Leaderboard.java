package dev.noughts.query.standing;

import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.event.OpponentType;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.PlayerId;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.IsoFields;
import java.util.List;
import java.util.Optional;

/** Names one leaderboard. */
public record Leaderboard(String key) {
    public static final Leaderboard ALL_TIME = new Leaderboard("all");

    private static final String RATING = "rating:";

    /** The ISO week that has this day in it. */
    public static Leaderboard ofWeek(LocalDate day) {
        return new Leaderboard(
                "week:" + day.get(IsoFields.WEEK_BASED_YEAR) + "-W" + day.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR));
    }

    public static Leaderboard ofHost(PlayerId host) {
        return new Leaderboard("host:" + host);
    }

    public static Leaderboard ofRatings(Size size) {
        return new Leaderboard(RATING + size);
    }

    /** The boards on which a finished game counts. */
    static List<Leaderboard> counting(GameState game) {
        if (game.isGuestGame()) {
            return List.of(ofHost(game.start().host()));
        }
        Leaderboard week = ofWeek(LocalDate.ofInstant(game.updatedAt(), ZoneOffset.UTC));
        boolean rated = game.start().opponent() != OpponentType.COMPUTER && game.bothHaveMoved();
        return rated ? List.of(ALL_TIME, week, ofRatings(game.start().size())) : List.of(ALL_TIME, week);
    }

    public boolean isRated() {
        return key.startsWith(RATING);
    }

    /** The board size, if this is a board of ratings. */
    public Optional<Size> ratedSize() {
        return isRated() ? Optional.of(Size.parse(key.substring(RATING.length()))) : Optional.empty();
    }
}
