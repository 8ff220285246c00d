package dev.noughts.cli.api;

import static dev.noughts.cli.json.ApiJson.bind;

import dev.noughts.cli.terminal.LocalTimes;
import dev.noughts.cli.terminal.Text;
import dev.noughts.cli.terminal.TextStyle;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A season. The current one has no end. */
public record ListedSeason(
        int number,
        String name,
        Instant startedAt,
        @Nullable Instant endedAt) {
    private record AllSeasons(List<ListedSeason> seasons) {}

    /** Those of an answer to {@code GET /seasons}. */
    public static List<ListedSeason> in(JsonNode answer) {
        return bind(answer, AllSeasons.class).seasons();
    }

    /** Such as "Season 2 (Spring)". */
    public String title() {
        String numbered = "Season " + number;
        return name.equals(numbered) ? name : numbered + " (" + name + ")";
    }

    /** Goes above its board, and says what counts there. */
    public List<Text> heading(boolean bots) {
        String from = LocalTimes.of(startedAt);
        return List.of(
                Text.of(TextStyle.STRONG, title())
                        .plus(endedAt == null ? ", since " + from : ", " + from + " to " + LocalTimes.of(endedAt)),
                Text.of("Games between two " + (bots ? "bots" : "people")
                        + " count if both moved, up to 10 a pair in a UTC day."));
    }
}
