package dev.noughts.cli.lists;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.noughts.cli.account.Names;
import dev.noughts.cli.api.ListedSeason;
import dev.noughts.cli.api.PublicReads;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.cli.terminal.Misuse;
import dev.noughts.kernel.board.Rule;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.text.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/** The options that choose a leaderboard. */
final class BoardOptions {
    private static final String CURRENT = "current";
    private static final int MOST_PLAYERS = 100;

    @Option(
            names = "--season",
            arity = "0..1",
            fallbackValue = CURRENT,
            paramLabel = "N",
            order = 1,
            description = "The current season's board, or that of season N. \"noughts seasons\" lists them.")
    private @Nullable String season;

    @Option(names = "--bots", order = 2, description = "The bots' board of the current season, or of --season.")
    boolean bots;

    @Option(
            names = "--week",
            arity = "0..1",
            fallbackValue = "week",
            paramLabel = "WEEK",
            order = 3,
            description = "Count this week only, or one such as 2026-W52.")
    private @Nullable String week;

    @Option(names = "--tag", paramLabel = "TAG", order = 4, description = "Count the arranged games with this tag.")
    private @Nullable String tag;

    @Option(names = "--rating", order = 5, description = "Order by rating: of all time, or of a season.")
    boolean rating;

    @Option(
            names = "--size",
            paramLabel = "SIZE",
            order = 6,
            description = "The board that --rating is for. Default: 3x3x3.")
    private @Nullable Size size;

    @Option(
            names = "--rule",
            paramLabel = "RULE",
            order = 6,
            description = "The rule that --rating is for: free (the default) or exact.")
    private @Nullable Rule rule;

    @Option(names = "--guests", order = 7, description = "Rank the people who have played at this keyboard.")
    boolean guests;

    @Option(
            names = "--players",
            arity = "1..*",
            paramLabel = "PLAYER",
            order = 8,
            description = "Rank only these, on any board: names or ids, such as Ada,Bob.")
    private @Nullable List<String> players;

    void checkCombination() {
        // A season has ratings and bots of its own.
        String main = season != null ? "--season" : bots ? "--bots" : rating ? "--rating" : "";
        List<String> boards = Stream.of(
                        week != null ? "--week" : "", main, tag != null ? "--tag" : "", guests ? "--guests" : "")
                .filter(flag -> !flag.isEmpty())
                .toList();
        if (boards.size() > 1) {
            throw new Misuse(String.join(" and ", boards) + " are separate boards. Give one of them.");
        }
        if (size != null && !rating) {
            throw new Misuse("--size goes with --rating. Wins are counted over all sizes.");
        }
        if (rule != null && !rating) {
            throw new Misuse("--rule goes with --rating. Wins are counted under both rules.");
        }
        if (season != null && !season.strip().matches("(?i)current|\\d{1,9}")) {
            throw new Misuse("--season takes a season's number or \"current\", not \"" + season + "\".");
        }
        if (tag != null && tag.isBlank()) {
            throw new Misuse("--tag is empty. Give the tag that the games were arranged with.");
        }
        int count = named().size();
        if (players != null && (count == 0 || count > MOST_PLAYERS)) {
            throw new Misuse("--players takes from 1 to " + MOST_PLAYERS + " names or ids, not " + count + ".");
        }
    }

    /** Newer than 1.0.0. */
    boolean needsNewerServer() {
        return season != null || bots || tag != null || players != null || rule == Rule.EXACT;
    }

    /** Null for a board that is no season's. */
    @Nullable
    ListedSeason seasonAmong(JsonNode seasons) {
        if (season == null && !bots) {
            return null;
        }
        String wanted = requireNonNullElse(season, CURRENT).strip();
        return ListedSeason.in(seasons).stream()
                .filter(one -> wanted.equalsIgnoreCase(CURRENT)
                        ? one.endedAt() == null
                        : one.number() == Integer.parseInt(wanted))
                .findAny()
                .orElseThrow(() -> new CliError("There is no season " + wanted + ". \"noughts seasons\" lists them."));
    }

    /** The season goes by number, so that the heading and every page agree even if the next one starts meanwhile. */
    Map<String, String> query(@Nullable ListedSeason chosen, String me, PublicReads reads) {
        Map<String, String> query = new LinkedHashMap<>();
        if (chosen != null) {
            query.put("season", Integer.toString(chosen.number()));
        }
        if (bots) {
            query.put("bots", "true");
        }
        if (week != null) {
            query.put("period", week);
        }
        if (tag != null) {
            query.put("tag", Names.given("tag", tag));
        }
        if (rating) {
            query.put("by", "rating");
            query.put("size", requireNonNullElse(size, Size.CLASSIC).toString());
        }
        if (rule != null) {
            query.put("rule", Words.of(rule));
        }
        if (guests) {
            query.put("host", me);
        }
        if (players != null) {
            query.put("players", named().stream().map(reads::idOf).collect(joining(",")));
        }
        return query;
    }

    /** Not split by picocli, which gives the quotes in a name a meaning. */
    private List<String> named() {
        return Stream.of(
                        String.join(",", requireNonNullElse(players, List.of())).split(",", 0))
                .map(Names::given)
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
    }
}
