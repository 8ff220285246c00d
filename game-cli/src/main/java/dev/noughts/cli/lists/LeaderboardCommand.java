package dev.noughts.cli.lists;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.noughts.cli.account.LocalPlayers;
import dev.noughts.cli.account.NameOption;
import dev.noughts.cli.api.Participant;
import dev.noughts.cli.api.PublicReads;
import dev.noughts.cli.http.Connection;
import dev.noughts.cli.http.ServerOption;
import dev.noughts.cli.json.Json;
import dev.noughts.cli.terminal.Shell;
import dev.noughts.cli.terminal.TextStyle;
import dev.noughts.cli.terminal.TextTable;
import dev.noughts.kernel.board.Size;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code noughts leaderboard}. */
@Command(name = "leaderboard", description = "Show who has won the most.")
public final class LeaderboardCommand implements Runnable {
    private final Shell shell;
    private final ServerOption remote;

    @Spec
    private @Nullable CommandSpec command;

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

    public LeaderboardCommand(Shell shell, ServerOption remote) {
        this.shell = shell;
        this.remote = remote;
    }

    @Override
    public void run() {
        checkCombination();
        Connection connection = remote.connect();
        Map<String, String> query = new LinkedHashMap<>();
        String me = aroundMe || guests
                ? new LocalPlayers(shell, connection)
                        .require(who.name())
                        .player()
                        .id()
                : "";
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
        Json board = new PublicReads(connection).list("/leaderboard", "entries", query, options.limit(), null);
        options.print(shell, board, "entries", "Nobody is on this board yet.", entries -> table(entries, me));
    }

    private void checkCombination() {
        CommandLine line = requireNonNull(command).commandLine();
        if (Stream.of(week != null, rating, guests).filter(given -> given).count() > 1) {
            throw new ParameterException(line, "--week, --rating and --guests are separate boards. Give one of them.");
        }
        if (size != null && !rating) {
            throw new ParameterException(line, "--size goes with --rating. Wins are counted over all sizes.");
        }
    }

    private TextTable table(List<Json> entries, String me) {
        TextTable table = new TextTable(
                rating
                        ? List.of(">Rank", "Player", ">Rating", ">Wins", ">Ties", ">Losses", "")
                        : List.of(">Rank", "Player", ">Wins", ">Ties", ">Losses", ""));
        for (Json entry : entries) {
            Participant player = Participant.from(entry.get("player"));
            boolean isMe = player.id().equals(me);
            List<Object> row = new ArrayList<>(List.of(entry.number("rank"), player.name()));
            if (rating) {
                row.add(entry.number("rating") + (entry.isTrue("provisional") ? "?" : " "));
            }
            row.addAll(
                    List.of(entry.number("wins"), entry.number("ties"), entry.number("losses"), isMe ? "<- you" : ""));
            table.add(isMe ? TextStyle.STRONG : TextStyle.PLAIN, row);
        }
        return table;
    }
}
