package dev.noughts.cli.api;

import static java.util.Objects.requireNonNullElse;

import dev.noughts.cli.terminal.Text;
import dev.noughts.cli.terminal.TextStyle;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A player's record and ratings. */
public record PlayerProfile(
        String id,
        String name,
        boolean bot,
        boolean banned,
        long wins,
        long ties,
        long losses,
        @Nullable Long rank,
        List<RatingOnSize> ratings,
        @Nullable List<RatingOnSize> exactRatings) {
    record RatingOnSize(String size, long rating, boolean provisional) {
        Text line(String rule) {
            return Text.of("Rating on " + size + rule + ": " + rating + (provisional ? " (provisional)" : ""));
        }
    }

    public List<Text> lines() {
        List<Text> lines = new ArrayList<>();
        lines.add(Text.of(TextStyle.STRONG, Participant.label(name, bot)).plus(TextStyle.FAINT, "  " + id));
        lines.add(Text.of("Won " + wins + ", tied " + ties + ", lost " + losses
                + (rank != null ? ". Rank " + rank + "." : ". Not ranked yet.")));
        if (banned) {
            lines.add(Text.of(TextStyle.WARNING, "Banned from playing here. Ask whoever runs this server."));
        }
        ratings.forEach(on -> lines.add(on.line("")));
        requireNonNullElse(exactRatings, List.<RatingOnSize>of()).forEach(on -> lines.add(on.line(", exact rule")));
        return lines;
    }
}
