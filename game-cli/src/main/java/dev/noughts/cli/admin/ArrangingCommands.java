package dev.noughts.cli.admin;

import static dev.noughts.cli.json.ApiJson.bind;

import dev.noughts.cli.api.GameAddress;
import dev.noughts.cli.api.GameSnapshot;
import dev.noughts.cli.http.ApiCall;
import dev.noughts.cli.play.SettingsOptions;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.identity.GameId;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** {@code noughts admin games}. */
@Command(name = "games", description = "Arrange a game between two players, or call one off.")
final class ArrangingCommands {
    private static final String ROUTE = "/admin/games";

    @ParentCommand
    private AdminCommand parent;

    @Command(description = "Seat two players, and print the game's id. Its clock starts at once, and a no-show loses.")
    void arrange(
            @Parameters(paramLabel = "X", description = "A player's name or id, such as computer-expert.") String x,
            @Parameters(paramLabel = "O", description = "The other player.") String o,
            @Option(names = "--tag", paramLabel = "TEXT", description = "A label of up to 64 characters.")
                    Optional<String> tag,
            @Mixin SettingsOptions settings,
            @Option(names = "--first", paramLabel = "X|O", description = "Who opens. Default: X.")
                    Optional<Mark> first) {
        Map<String, Object> body = settings.fields();
        AdminConnection admin = parent.checkedAdmin();
        body.putAll(Map.of("X", admin.idOf(x), "O", admin.idOf(o)));
        tag.ifPresent(text -> body.put("tag", text));
        first.ifPresent(mark -> body.put("first", mark));
        GameId game = bind(admin.send(ApiCall.command(ROUTE, body)), GameSnapshot.class)
                .id();
        admin.shell().err().line("Arranged " + admin.connection().server().pageOf(game));
        admin.shell().out().line(game.toString());
    }

    @Command(description = "Call an unfinished arranged game off. It counts for nobody.")
    void abort(@Parameters(paramLabel = "GAME", description = "Its id, or the address of its page.") String game) {
        GameId id = GameAddress.parse(game).id();
        AdminConnection admin = parent.checkedAdmin();
        admin.send(ApiCall.command(ROUTE + "/" + id + "/abort", Map.of()));
        admin.shell().out().line("Called off " + id + ".");
    }
}
