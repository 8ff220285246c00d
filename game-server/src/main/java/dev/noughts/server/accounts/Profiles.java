package dev.noughts.server.accounts;

import dev.noughts.players.Player;
import dev.noughts.query.bus.Queries;
import dev.noughts.query.leaderboard.FindRecord;
import dev.noughts.query.rating.FindRatings;
import dev.noughts.query.standing.Tally;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** A player with their record. */
@Component
record Profiles(Queries queries) {
    record Profile(
            String id,
            String name,
            String kind,
            int wins,
            int ties,
            int losses,
            @Nullable Long rank,
            List<SizeRating> ratings) {}

    record SizeRating(String size, long rating, long deviation, boolean provisional) {}

    Profile of(Player player) {
        FindRecord.PlayerRecord found = queries.ask(new FindRecord(player.playerId()));
        Tally tally = found.tally();
        List<SizeRating> ratings = queries.ask(new FindRatings(player.playerId())).all().stream()
                .map(rated -> new SizeRating(
                        rated.rules().size().toString(),
                        rated.rating().shownValue(),
                        rated.rating().shownDeviation(),
                        rated.rating().isProvisional()))
                .toList();
        return new Profile(
                player.id(),
                player.name(),
                player.kind(),
                tally.wins(),
                tally.ties(),
                tally.losses(),
                found.rank(),
                ratings);
    }
}
