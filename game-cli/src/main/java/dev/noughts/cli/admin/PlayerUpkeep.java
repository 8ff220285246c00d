package dev.noughts.cli.admin;

import static dev.noughts.cli.json.ApiJson.bind;

import dev.noughts.cli.account.Names;
import dev.noughts.cli.api.PlayerProfile;
import dev.noughts.cli.http.ApiCall;
import dev.noughts.cli.terminal.Screen;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments of {@code noughts admin player}, and what they do. */
final class PlayerUpkeep {
    @Parameters(paramLabel = "PLAYER", description = "Their name or id.")
    private String who = "";

    @ArgGroup
    private UpkeepAction action = new UpkeepAction();

    @Option(names = "--yes", description = "Delete without asking.")
    private boolean sure;

    static final class UpkeepAction {
        @Option(names = "--rename", paramLabel = "NEW", description = "Change their name, everywhere.")
        @Nullable
        String newName;

        @Option(names = "--new-token", description = "Print a new token for them. The old one stops working.")
        boolean newToken;

        @Option(names = "--delete", description = "Erase their name and end their open games. It cannot be undone.")
        boolean delete;
    }

    void applyWith(AdminConnection admin) {
        Screen out = admin.shell().out();
        PlayerProfile found = admin.player(who);
        String name = found.name();
        String route = "/admin/players/" + ApiCall.escape(found.id());
        if (action.newName != null) {
            String newName = Names.given(action.newName);
            admin.send(ApiCall.of("PATCH", route, Map.of("name", newName)));
            out.line("Renamed " + name + " to " + newName + ".");
        } else if (action.newToken) {
            out.line(bind(admin.send(ApiCall.of("POST", route + "/token", Map.of())), ReplacedToken.class)
                    .token());
        } else if (action.delete) {
            if (!sure) {
                admin.confirm("Delete " + name + " for good?", "Nothing was deleted.");
            }
            admin.sendOnce(ApiCall.of("DELETE", route).taking(Duration.ofMinutes(5)));
            out.line("Deleted " + name + ".");
        } else {
            out.lines(found.lines());
        }
    }

    private record ReplacedToken(String token) {}
}
