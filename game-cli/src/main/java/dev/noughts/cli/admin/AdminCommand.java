package dev.noughts.cli.admin;

import dev.noughts.cli.http.ClientCommand;
import dev.noughts.cli.http.Connection;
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
        description = "Operate a server: its views, backups, players, keys and webhooks.",
        subcommands = {PlayerCommands.class, ArrangingCommands.class, KeyCommands.class, WebhookCommands.class},
        footer = "%nThe admin token is NOUGHTS_ADMIN_TOKEN or, for a server on this machine, the%n"
                + "file admin-token in its data folder. A service key will do within its scopes.")
public final class AdminCommand extends ClientCommand {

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

    AdminConnection checkedAdmin() {
        AdminConnection admin = admin();
        admin.checkToken();
        return admin;
    }

    private AdminConnection admin() {
        Connection connection = client.connect();
        return new AdminConnection(
                shell(), connection, AdminTokenLookup.find(shell(), connection.server(), dataFolder));
    }
}
