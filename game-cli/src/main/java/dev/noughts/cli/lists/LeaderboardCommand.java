package dev.noughts.cli.lists;

import static dev.noughts.cli.json.ApiJson.bind;
import static java.util.Objects.requireNonNullElse;

import dev.noughts.cli.account.LocalPlayers;
import dev.noughts.cli.account.NameOption;
import dev.noughts.cli.api.Participant;
import dev.noughts.cli.http.ClientCommand;
import dev.noughts.cli.http.Connection;
import dev.noughts.cli.terminal.Misuse;
import dev.noughts.cli.terminal.TextStyle;
import dev.noughts.cli.terminal.TextTable;
import dev.noughts.kernel.board.Size;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/** {@code noughts leaderboard}. */
@Command(name = "leaderboard", description = "Show who has won the most.")
public final class LeaderboardCommand extends ClientCommand implements Runnable {

    @Option(
            names = "--week",
            arity = "0..1",
            fallbackValue = "week",
            paramLabel = "WEEK",
            order = 1,
            description = "Count this week only, or one such as 2026-W52.")
    private @Nullable String week;

    @Option(names = "--rating", order = 2, description = "Order by rating, from games between people.")
    private boolean rating;

    @Option(
            names = "--size",
            paramLabel = "SIZE",
            order = 3,
            description = "The board that --rating is for. Default: 3x3x3.")
    private @Nullable Size size;

    @Option(names = "--guests", order = 4, description = "Rank the people who have played at this keyboard.")
    private boolean guests;

    @Option(names = "--me", order = 5, description = "Show the rows around your own.")
    private boolean aroundMe;

    @Mixin
    private ListOptions options = new ListOptions();

    @Mixin
    private NameOption who = new NameOption();

    @Override
    public void run() {
        checkCombination();
        Connection connection = client.connect();
        Map<String, String> query = new LinkedHashMap<>();
        LocalPlayers accounts = new LocalPlayers(shell(), connection);
        String me = aroundMe || guests ? accounts.require(who.name()).player().id() : "";
        if (week != null) {
            query.put("period", week);
        }
        if (rating) {
            query.put("by", "rating");
            query.put("size", requireNonNullElse(size, Size.CLASSIC).toString());
        }
        if (guests) {
            query.put("host", me);
        }
        if (aroundMe) {
            query.put("around", me);
        }
        JsonNode board = accounts.reads(who.name()).list("/leaderboard", "entries", query, options.limit(), null);
        options.print(shell(), board, "entries", "Nobody is on this board yet.", entries -> table(entries, me));
    }

    private void checkCombination() {

        if (Stream.of(week != null, rating, guests).filter(given -> given).count() > 1) {
            throw new Misuse("--week, --rating and --guests are separate boards. Give one of them.");
        }
        if (size != null && !rating) {
            throw new Misuse("--size goes with --rating. Wins are counted over all sizes.");
        }
    }

    private TextTable table(JsonNode entries, String me) {
        List<String> headings = new ArrayList<>(List.of(">Rank", "Player", ">Wins", ">Ties", ">Losses", ""));
        headings.addAll(2, rating ? List.of(">Rating") : List.of());
        TextTable table = new TextTable(headings);
        for (JsonNode json : entries) {
            RankedEntry entry = bind(json, RankedEntry.class);
            boolean isMe = entry.player().id().equals(me);
            List<Object> row =
                    new ArrayList<>(List.of(entry.rank(), entry.player().label()));
            if (rating) {
                row.add(requireNonNullElse(entry.rating(), "-") + (entry.provisional() ? "?" : " "));
            }
            row.addAll(List.of(entry.wins(), entry.ties(), entry.losses(), isMe ? "<- you" : ""));
            table.add(isMe ? TextStyle.STRONG : TextStyle.PLAIN, row);
        }
        return table;
    }

    private record RankedEntry(
            long rank,
            Participant player,
            long wins,
            long ties,
            long losses,
            @Nullable Long rating,
            boolean provisional) {}
}
