package dev.noughts.cli.admin;

import static dev.noughts.cli.json.ApiJson.bind;

import dev.noughts.cli.http.ApiCall;
import dev.noughts.cli.terminal.CliError;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** {@code noughts admin keys}. */
@Command(name = "keys", description = "Give an application a key to some of the admin routes.")
final class KeyCommands {
    private static final String ROUTE = "/admin/keys";

    @ParentCommand
    private AdminCommand parent;

    private record IssuedKey(
            String id,
            String name,
            List<String> scopes,
            String createdAt,
            @Nullable String token) {}

    @Command(description = "List the keys.")
    void list(@Mixin Listing listing) {
        AdminConnection admin = parent.checkedAdmin();
        listing.print(
                admin.shell(),
                admin.send(ApiCall.get(ROUTE)),
                "keys",
                IssuedKey.class,
                List.of("Id", "Name", "Scopes", "Created"),
                key -> List.of(key.id(), key.name(), String.join(",", key.scopes()), key.createdAt()));
    }

    @Command(
            description = "Issue a key, and print its token. That is not shown again.",
            footer = {
                "%nScopes:",
                "  players     create, find, rename and delete players, and replace their",
                "              tokens. Such a key can so act as any player.",
                "  games       arrange games, call them off, run tournaments and start seasons",
                "  results     read the results, with the players' external ids",
                "  moderation  void games, ban players, and list the admin actions"
            })
    void add(
            @Parameters(paramLabel = "NAME", description = "What it is for.") String name,
            @Option(
                            names = "--scopes",
                            paramLabel = "SCOPE",
                            split = ",",
                            required = true,
                            description = "What it may do.")
                    List<String> scopes) {
        AdminConnection admin = parent.checkedAdmin();
        IssuedKey key =
                bind(admin.send(ApiCall.command(ROUTE, Map.of("name", name, "scopes", scopes))), IssuedKey.class);
        if (key.token() == null) {
            throw new CliError("The answer with the token was lost. Revoke the key " + key.id() + ", and add another.");
        }
        admin.shell()
                .err()
                .line("Issued the key " + key.id() + ". Save its token now."
                        + (key.scopes().contains("players")
                                ? " With the scope players, it can act as any player."
                                : ""));
        admin.shell().out().line(key.token());
    }

    @Command(description = "Revoke a key. Within 5 seconds no node accepts it.")
    void revoke(@Parameters(paramLabel = "ID", description = "From the list.") String id) {
        AdminConnection admin = parent.checkedAdmin();
        admin.sendOnce(ApiCall.of("DELETE", ROUTE + "/" + ApiCall.escape(id)));
        admin.shell().out().line("Revoked the key " + id + ".");
    }
}
