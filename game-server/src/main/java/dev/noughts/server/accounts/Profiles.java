package dev.noughts.server.accounts;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.noughts.kernel.board.Rule;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.players.Bans;
import dev.noughts.players.Directory;
import dev.noughts.players.Player;
import dev.noughts.query.bus.Queries;
import dev.noughts.query.leaderboard.FindRecord;
import dev.noughts.query.rating.FindRatings;
import dev.noughts.query.rating.glicko.Rating;
import dev.noughts.query.standing.Tally;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** A player with their record. */
@Component
public record Profiles(Queries queries, Directory directory, Bans bans) {
    /** Programs written for 1.0.0 expect one of {@code ratings} a size, so those under the exact rule stand apart. */
    public record Profile(
            @JsonUnwrapped Player player,
            @JsonUnwrapped Tally tally,
            @Nullable Long rank,
            List<SizeRating> ratings,
            List<SizeRating> exactRatings) {}

    /** For the player themselves and for operators, who alone may see the external id and a ban. */
    public record OwnProfile(
            @JsonUnwrapped Profile profile, @Nullable String externalId, boolean banned) {}

    public record SizeRating(String size, long rating, long deviation, boolean provisional) {
        SizeRating(Size size, Rating rating) {
            this(size.toString(), rating.shownValue(), rating.shownDeviation(), rating.isProvisional());
        }
    }

    public OwnProfile own(PlayerId id) {
        return new OwnProfile(
                of(directory.withId(id.value())),
                directory.externalIds(Set.of(id)).get(id),
                bans.includes(id));
    }

    public Profile of(Player player) {
        FindRecord.PlayerRecord found = queries.ask(new FindRecord(player.playerId()));
        FindRatings.Ratings ratings = queries.ask(new FindRatings(player.playerId()));
        return new Profile(player, found.tally(), found.rank(), under(Rule.FREE, ratings), under(Rule.EXACT, ratings));
    }

    private static List<SizeRating> under(Rule rule, FindRatings.Ratings ratings) {
        return ratings.all().stream()
                .filter(rated -> rated.rules().rule() == rule)
                .map(rated -> new SizeRating(rated.rules().size(), rated.rating()))
                .toList();
    }
}
