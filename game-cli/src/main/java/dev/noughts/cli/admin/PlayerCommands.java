package dev.noughts.cli.admin;

import static dev.noughts.cli.json.ApiJson.bind;
import static java.util.Objects.requireNonNullElse;

import dev.noughts.cli.account.Names;
import dev.noughts.cli.http.ApiCall;
import dev.noughts.cli.json.ApiJson;
import dev.noughts.cli.terminal.CliError;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** {@code noughts admin players}. */
@Command(name = "players", description = "Find players, or create one for a user of your application.")
final class PlayerCommands {
    private static final String ROUTE = "/admin/players";

    @ParentCommand
    private AdminCommand parent;

    private record ListedPlayer(
            String id,
            String name,
            boolean bot,
            boolean banned,
            @Nullable String externalId,
            @Nullable String token) {}

    @Command(description = "List the players.")
    void list(
            @Option(
                            names = "--search",
                            paramLabel = "TEXT",
                            defaultValue = "",
                            description = "Only names with this in them.")
                    String search,
            @Option(
                            names = "--external-id",
                            paramLabel = "ID",
                            defaultValue = "",
                            description = "Only the player of this user.")
                    String externalId,
            @Mixin Listing listing) {
        AdminConnection admin = parent.checkedAdmin();
        String query =
                ROUTE + "?limit=200&search=" + ApiCall.escape(search) + "&externalId=" + ApiCall.escape(externalId);
        ObjectNode all = ApiJson.MAPPER.createObjectNode();
        ArrayNode players = all.putArray("players");
        String cursor = "";
        do {
            JsonNode page = admin.send(ApiCall.get(query + "&cursor=" + ApiCall.escape(cursor)));
            page.path("players").forEach(players::add);
            cursor = page.path("next").stringValueOpt().orElse("");
        } while (!cursor.isEmpty());
        listing.print(
                admin.shell(),
                all,
                "players",
                ListedPlayer.class,
                List.of("Id", "Bot", "Name", "External id", ""),
                one -> List.of(
                        one.id(),
                        one.bot() ? "bot" : "",
                        one.name(),
                        requireNonNullElse(one.externalId(), ""),
                        one.banned() ? "banned" : ""));
    }

    @Command(description = "Create a player, and print their token. A taken name gets a number.")
    void add(
            @Parameters(paramLabel = "NAME", description = "Their name.") String name,
            @Option(
                            names = "--external-id",
                            paramLabel = "ID",
                            required = true,
                            description = "Your application's id for them. A JWT with this sub signs in as them.")
                    String externalId,
            @Option(names = "--bot", description = "A program plays as them.") boolean bot) {
        AdminConnection admin = parent.checkedAdmin();
        Map<String, Object> body = Map.of("name", Names.given(name), "externalId", externalId, "bot", bot);
        ListedPlayer player = bind(admin.send(ApiCall.command(ROUTE, body)), ListedPlayer.class);
        if (player.token() == null) {
            throw new CliError(
                    player.name() + " has that external id already. For a new token, run \"noughts admin player "
                            + player.id() + " --new-token\".");
        }
        admin.shell()
                .err()
                .line("Created " + player.name() + ", with the id " + player.id() + ". Give them this token.");
        admin.shell().out().line(player.token());
    }
}
