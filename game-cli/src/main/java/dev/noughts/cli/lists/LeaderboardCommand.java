package dev.noughts.cli.lists;

import static dev.noughts.cli.json.ApiJson.bind;
import static java.util.Objects.requireNonNullElse;

import dev.noughts.cli.account.LocalPlayers;
import dev.noughts.cli.account.NameOption;
import dev.noughts.cli.api.ListedSeason;
import dev.noughts.cli.api.Participant;
import dev.noughts.cli.api.PublicReads;
import dev.noughts.cli.http.Client;
import dev.noughts.cli.http.ClientCommand;
import dev.noughts.cli.http.Connection;
import dev.noughts.cli.terminal.Misuse;
import dev.noughts.cli.terminal.TextStyle;
import dev.noughts.cli.terminal.TextTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/** {@code noughts leaderboard}. */
@Command(name = "leaderboard", description = "Show who has won the most.")
public final class LeaderboardCommand extends ClientCommand implements Runnable {
    private static final String ROUTE = "/leaderboard";

    @Mixin
    private BoardOptions board = new BoardOptions();

    @Option(names = "--me", order = 20, description = "Show the rows around your own.")
    private boolean aroundMe;

    @Option(
            names = "--csv",
            order = 72,
            description = "Print the whole board as CSV. With NOUGHTS_ADMIN_TOKEN set, it has external ids.")
    private boolean csv;

    @Mixin
    private ListOptions options = new ListOptions();

    @Mixin
    private NameOption who = new NameOption();

    @Override
    public void run() {
        board.checkCombination();
        if (csv && (aroundMe || options.isGiven())) {
            throw new Misuse("--csv gives the whole board, so it does not go with --me, --limit or --json.");
        }
        int limit = options.limit();
        Connection connection = client.connect();
        LocalPlayers accounts = new LocalPlayers(shell(), connection);
        String key = csv ? Client.adminToken(shell()).orElse(null) : null;
        PublicReads reads = key == null ? accounts.reads(who.name()) : new PublicReads(connection, () -> key);
        // This also turns a 1.0.0 server away, which would ignore what it does not know and send another board.
        ListedSeason season = csv || board.needsNewerServer() ? board.seasonAmong(reads.seasons()) : null;
        String me =
                aroundMe || board.guests ? accounts.require(who.name()).player().id() : "";
        Map<String, String> query = board.query(season, me, reads);
        if (csv) {
            query.put("format", "csv");
            CsvCopy.print(reads.download(ROUTE, query, key), key != null, shell());
            return;
        }
        if (aroundMe) {
            query.put("around", me);
        }
        JsonNode page = reads.list(ROUTE, "entries", query, limit, null);
        if (season != null && !options.isJson()) {
            shell().out().lines(season.heading(board.bots));
        }
        options.print(shell(), page, "entries", "Nobody is on this board yet.", entries -> table(entries, me));
    }

    private TextTable table(JsonNode entries, String me) {
        List<String> headings = new ArrayList<>(List.of(">Rank", "Player", ">Wins", ">Ties", ">Losses", ""));
        headings.addAll(2, board.rating ? List.of(">Rating") : List.of());
        TextTable table = new TextTable(headings);
        for (JsonNode json : entries) {
            RankedEntry entry = bind(json, RankedEntry.class);
            boolean isMe = entry.player().id().equals(me);
            List<Object> row =
                    new ArrayList<>(List.of(entry.rank(), entry.player().label()));
            if (board.rating) {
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
