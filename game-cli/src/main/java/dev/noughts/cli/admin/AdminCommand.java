package dev.noughts.cli.admin;

import dev.noughts.cli.api.GameAddress;
import dev.noughts.cli.http.ClientCommand;
import dev.noughts.cli.lists.ListOptions;
import dev.noughts.kernel.identity.GameId;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** {@code noughts admin}. */
@Command(
        name = "admin",
        description = "Operate a server: its views, backups, players, seasons and keys.",
        subcommands = {
            PlayerCommands.class,
            ArrangingCommands.class,
            KeyCommands.class,
            WebhookCommands.class,
            SeasonCommands.class
        },
        footer = "%nThe admin token is NOUGHTS_ADMIN_TOKEN or, for a server on this machine, the%n"
                + "file admin-token in its data folder. A service key will do within its scopes.")
public final class AdminCommand extends ClientCommand {
    private static final String WHY = "Why. It is kept for good, so leave personal details out.";

    @Option(
            names = "--data-dir",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            order = 85,
            description = "The local server's data folder, if it was moved.")
    private @Nullable Path dataFolder;

    @Command(description = "Show how far each view has followed the log. Exits 1 if anything is failing.")
    void status(@Option(names = "--json", description = "Print the API's JSON.") boolean json) {
        new ViewUpkeep(admin()).status(json);
    }

    @Command(description = "Build every view anew from the log, while the old ones go on serving.")
    void rebuild() {
        new ViewUpkeep(admin()).rebuild();
    }

    @Command(description = "Replay the log under the rules and compare every view. Exits 1 on a mismatch.")
    void audit(@Option(names = "--json", description = "Print the API's JSON.") boolean json) {
        new ViewUpkeep(admin()).audit(json);
    }

    @Command(description = "Save a consistent copy of the log and the players.")
    void export(
            @Parameters(
                            paramLabel = "FILE",
                            arity = "0..1",
                            defaultValue = "-",
                            description = "Where to; gzipped if it ends in .gz. Default: standard output.")
                    Path file,
            @Option(names = "--force", description = "Replace the file if it exists.") boolean force) {
        new Backups(admin()).export(file, force);
    }

    @Command(name = "import", description = "Load an export into an empty store, all or nothing.")
    void load(
            @Parameters(paramLabel = "FILE", description = "An export, plain or gzipped, or - for standard input.")
                    Path file) {
        new Backups(admin()).load(file);
    }

    @Command(description = "Show, rename or delete a player, or replace their lost token.")
    void player(@Mixin PlayerUpkeep change) {
        change.applyWith(checkedAdmin());
    }

    @Command(name = "void", description = "Take a finished game's result back from every board and rating, for good.")
    void voidGame(
            @Parameters(paramLabel = "GAME", description = "Its id, or the address of its page.") String game,
            @Option(names = "--reason", paramLabel = "TEXT", required = true, description = WHY) String reason) {
        GameId id = GameAddress.parse(game).id();
        new Moderating(checkedAdmin()).voidGame(id, reason);
    }

    @Command(description = "Stop a player from playing, end their open games, and take them off the boards.")
    void ban(
            @Parameters(paramLabel = "PLAYER", description = "Their name or id.") String player,
            @Option(names = "--reason", paramLabel = "TEXT", required = true, description = WHY) String reason,
            @Option(names = "--void-results", description = "Void all their games too. That cannot be undone.")
                    boolean voidResults,
            @Option(names = "--yes", description = "Void them without asking.") boolean sure) {
        new Moderating(checkedAdmin()).ban(player, reason, voidResults, sure);
    }

    @Command(description = "Lift a ban. What was voided stays so.")
    void unban(
            @Parameters(paramLabel = "PLAYER", description = "Their name or id.") String player,
            @Option(names = "--reason", paramLabel = "TEXT", defaultValue = "", description = WHY) String reason) {
        new Moderating(checkedAdmin()).unban(player, reason);
    }

    @Command(description = "List which key changed what, when and why, newest first.")
    void actions(@Mixin ListOptions options) {
        int limit = options.limit();
        new Moderating(checkedAdmin()).actions(options, limit);
    }

    AdminConnection checkedAdmin() {
        AdminConnection admin = admin();
        admin.checkToken();
        return admin;
    }

    private AdminConnection admin() {
        return AdminConnection.over(client.connect(), dataFolder);
    }
}
