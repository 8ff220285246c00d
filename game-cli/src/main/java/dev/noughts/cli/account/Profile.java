package dev.noughts.cli.account;

import dev.noughts.cli.json.Json;
import dev.noughts.cli.terminal.Text;
import dev.noughts.cli.terminal.TextStyle;
import java.util.ArrayList;
import java.util.List;

/** A player's record, in words. */
public final class Profile {
    private Profile() {}

    public static List<Text> of(Json player) {
        List<Text> lines = new ArrayList<>();
        lines.add(Text.of(TextStyle.STRONG, player.text("name")).plus(TextStyle.FAINT, "  " + player.text("id")));
        lines.add(Text.of(
                "Won " + player.number("wins") + ", tied " + player.number("ties") + ", lost " + player.number("losses")
                        + (player.has("rank") ? ". Rank " + player.number("rank") + "." : ". Not ranked yet.")));
        for (Json rating : player.list("ratings")) {
            lines.add(Text.of("Rating on " + rating.text("size") + ": " + rating.number("rating")
                    + (rating.isTrue("provisional") ? " (provisional)" : "")));
        }
        return lines;
    }
}
