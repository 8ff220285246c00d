package dev.noughts.cli.admin;

import static dev.noughts.cli.json.ApiJson.bind;

import dev.noughts.cli.account.Names;
import dev.noughts.cli.api.ListedSeason;
import dev.noughts.cli.http.ApiCall;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** {@code noughts admin seasons}. */
@Command(name = "seasons", description = "Start the next season. \"noughts seasons\" lists them.")
final class SeasonCommands {
    @ParentCommand
    private AdminCommand parent;

    @Command(description = "End the current season and start the next, with empty boards. It cannot be undone.")
    void start(
            @Parameters(paramLabel = "NAME", arity = "0..1", description = "Up to 64 characters. Default: its number.")
                    Optional<String> name,
            @Option(names = "--yes", description = "Start it without asking.") boolean sure) {
        Map<String, String> body =
                name.map(text -> Map.of("name", Names.given(text))).orElse(Map.of());
        AdminConnection admin = parent.checkedAdmin();
        if (!sure) {
            admin.confirm("End the current season for good, and start the next?", "No season was started.");
        }
        ListedSeason season = bind(admin.send(ApiCall.command("/admin/seasons", body)), ListedSeason.class);
        admin.shell().out().line("Started " + season.title() + ".");
    }
}
