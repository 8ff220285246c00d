package dev.noughts.cli.tournament;

import dev.noughts.cli.account.Names;
import dev.noughts.cli.admin.AdminConnection;
import dev.noughts.cli.api.TournamentSnapshot;
import dev.noughts.cli.board.TournamentReport;
import dev.noughts.cli.http.ApiCall;
import dev.noughts.cli.play.SettingsOptions;
import dev.noughts.cli.terminal.Misuse;
import dev.noughts.cli.terminal.Shell;
import dev.noughts.kernel.identity.Level;
import dev.noughts.kernel.text.Words;
import dev.noughts.kernel.tournament.event.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options that describe a new tournament. The server has the defaults and the limits. */
final class NewTournamentOptions {
    @Parameters(paramLabel = "TITLE", description = "Up to 64 characters. It is public, and kept for good.")
    private String title = "";

    @Option(names = "--format", paramLabel = "FORMAT", order = 1, description = "round-robin (the default) or swiss.")
    private Terms.Format format = Terms.Format.ROUND_ROBIN;

    @Option(
            names = "--rounds",
            paramLabel = "N",
            order = 2,
            description = "Of a Swiss. Default: enough to find a winner.")
    private @Nullable Integer rounds;

    @Option(names = "--games", paramLabel = "1|2", order = 3, description = "How many each pairing plays. Default: 1.")
    private int games = 1;

    @Option(
            names = "--pace",
            paramLabel = "PACE",
            order = 4,
            description = "auto (the default), or manual for each round to wait for \"next\".")
    private Terms.Pace pace = Terms.Pace.AUTO;

    @Mixin
    private SettingsOptions settings = new SettingsOptions();

    @Option(
            names = "--computers",
            paramLabel = "LEVEL",
            split = ",",
            order = 7,
            description = "Enter these levels of the computer: random, classic, easy, medium, hard or expert.")
    private List<Level> computers = new ArrayList<>();

    @Option(
            names = "--players",
            paramLabel = "PLAYER",
            split = ",",
            order = 8,
            description = "Enter these names or ids, and let nobody join. It takes the admin token.")
    private List<String> players = new ArrayList<>();

    void create(Credentials credentials) {
        Map<String, Object> request = request();
        ApiCall call;
        if (players.isEmpty()) {
            call = ApiCall.command("/tournaments", request)
                    .as(credentials.player().token());
        } else {
            AdminConnection admin = credentials.admin();
            request.put("players", players.stream().map(admin::idOf).toList());
            call = ApiCall.command("/admin/tournaments", request).as(admin.token());
        }
        TournamentSnapshot created = credentials.send(call);
        Shell shell = credentials.shell();
        shell.err().line(new TournamentReport(created).heading());
        shell.err()
                .line((players.isEmpty() ? "Players can join at " : "Its page is ")
                        + credentials.connection().server().pageOf(created.id()));
        shell.err()
                .line("To start it: noughts tournament start "
                        + credentials
                                .client()
                                .reference(credentials.connection().server(), created.id()));
        shell.out().line(created.id().toString());
    }

    private Map<String, Object> request() {
        if (rounds != null && format != Terms.Format.SWISS) {
            throw new Misuse(
                    "--rounds goes with --format swiss. A round-robin has as many as it takes for all to meet.");
        }
        Map<String, Object> request = settings.fields();
        request.put("name", Names.given("title", title));
        request.put("format", Words.of(format));
        request.put("games", games);
        request.put("pace", Words.of(pace));
        request.put("computers", computers.stream().map(Words::of).toList());
        if (rounds != null) {
            request.put("rounds", rounds);
        }
        return request;
    }
}
