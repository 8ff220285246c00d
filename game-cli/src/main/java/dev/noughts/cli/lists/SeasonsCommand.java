package dev.noughts.cli.lists;

import dev.noughts.cli.account.LocalPlayers;
import dev.noughts.cli.account.NameOption;
import dev.noughts.cli.api.ListedSeason;
import dev.noughts.cli.http.ClientCommand;
import dev.noughts.cli.json.ApiJson;
import dev.noughts.cli.terminal.LocalTimes;
import dev.noughts.cli.terminal.TextStyle;
import dev.noughts.cli.terminal.TextTable;
import java.time.Instant;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/** {@code noughts seasons}. */
@Command(name = "seasons", description = "List the seasons.")
public final class SeasonsCommand extends ClientCommand implements Runnable {

    @Option(names = "--json", description = "Print the API's JSON instead of a table.")
    private boolean json;

    @Mixin
    private NameOption who = new NameOption();

    @Override
    public void run() {
        JsonNode seasons =
                new LocalPlayers(shell(), client.connect()).reads(who.name()).seasons();
        if (json) {
            shell().out().json(ApiJson.indented(seasons));
            return;
        }
        TextTable table = new TextTable(List.of(">Season", "Started", "Ended", "Name"));
        for (ListedSeason season : ListedSeason.in(seasons)) {
            Instant end = season.endedAt();
            String ended = end == null ? "current" : LocalTimes.of(end);
            table.add(
                    end == null ? TextStyle.STRONG : TextStyle.PLAIN,
                    List.of(season.number(), LocalTimes.of(season.startedAt()), ended, season.name()));
        }
        shell().out().lines(table.lines());
    }
}
