package dev.noughts.cli.tournament;

import static dev.noughts.cli.json.ApiJson.bind;

import dev.noughts.cli.api.TournamentSnapshot;
import dev.noughts.cli.lists.ListOptions;
import dev.noughts.cli.terminal.LocalTimes;
import dev.noughts.cli.terminal.TextStyle;
import dev.noughts.cli.terminal.TextTable;
import dev.noughts.kernel.text.Words;
import dev.noughts.kernel.tournament.TournamentStatus;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/** Lists tournaments. */
final class TournamentListing {
    @Option(
            names = "--status",
            paramLabel = "STATUS",
            order = 1,
            description = "Only those that are open, playing, finished or cancelled.")
    private @Nullable TournamentStatus status;

    @Mixin
    private ListOptions options = new ListOptions();

    void print(Credentials credentials) {
        Map<String, String> query = status == null ? Map.of() : Map.of("status", Words.of(status));
        JsonNode found = credentials.reads().list("/tournaments", "tournaments", query, options.limit(), null);
        options.print(credentials.shell(), found, "tournaments", "No tournaments.", TournamentListing::table);
    }

    private static TextTable table(JsonNode tournaments) {
        TextTable table = new TextTable(List.of("Tournament", "Created", "Format", ">Players", "State", "Title"));
        for (JsonNode json : tournaments) {
            TournamentSnapshot one = bind(json, TournamentSnapshot.class);
            String state = one.status() == TournamentStatus.PLAYING
                    ? "round " + one.round() + " of " + one.rounds()
                    : Words.of(one.status());
            table.add(
                    TextStyle.PLAIN,
                    List.of(
                            one.id(),
                            LocalTimes.of(one.createdAt()),
                            Words.of(one.format()),
                            one.players().size(),
                            state,
                            one.name()));
        }
        return table;
    }
}
