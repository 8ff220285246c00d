package dev.noughts.cli.admin;

import static dev.noughts.cli.json.ApiJson.bind;
import static java.util.Objects.requireNonNullElse;

import dev.noughts.cli.account.Names;
import dev.noughts.cli.api.GameSnapshot;
import dev.noughts.cli.api.Participant;
import dev.noughts.cli.board.Commentary;
import dev.noughts.cli.http.ApiCall;
import dev.noughts.cli.lists.ListOptions;
import dev.noughts.cli.terminal.LocalTimes;
import dev.noughts.cli.terminal.TextStyle;
import dev.noughts.cli.terminal.TextTable;
import dev.noughts.kernel.identity.GameId;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Voids, bans and the record of actions. It needs no scope but {@code moderation}. */
record Moderating(AdminConnection admin) {
    private record StandingBan(Participant player, boolean voidResults) {}

    private record RecordedAction(
            Instant at,
            String keyName,
            String action,
            @Nullable String target,
            @Nullable String reason) {}

    void voidGame(GameId id, String reason) {
        Map<String, ?> body = Map.of("reason", Names.given("reason", reason));
        GameSnapshot game = bind(admin.send(ApiCall.command("/admin/games/" + id + "/void", body)), GameSnapshot.class);
        admin.shell().out().line("Voided " + id + ", " + new Commentary(game.players()).pairing() + ".");
    }

    void ban(String player, String reason, boolean voidResults, boolean sure) {
        Map<String, ?> body = Map.of("reason", Names.given("reason", reason), "voidResults", voidResults);
        String route = banOf(player);
        if (voidResults && !sure) {
            admin.confirm("Ban " + player + ", and void all their results for good?", "Nobody was banned.");
        }
        StandingBan ban = bind(admin.send(ApiCall.command(route, body)), StandingBan.class);
        admin.shell()
                .out()
                .line("Banned " + ban.player().label() + "."
                        + (ban.voidResults() ? " Their results are voided in the background." : ""));
    }

    void unban(String player, String reason) {
        String why = reason.isBlank() ? "" : "?reason=" + ApiCall.escape(Names.given("reason", reason));
        admin.send(ApiCall.of("DELETE", banOf(player) + why));
        admin.shell().out().line(player + " is not banned now.");
    }

    void actions(ListOptions options, int limit) {
        JsonNode actions = admin.reads().list("/admin/actions", "actions", Map.of(), limit, admin.token());
        options.print(admin.shell(), actions, "actions", "There are no actions.", Moderating::table);
    }

    private String banOf(String player) {
        return "/admin/players/" + ApiCall.escape(admin.idOf(player)) + "/ban";
    }

    private static TextTable table(JsonNode actions) {
        TextTable table = new TextTable(List.of("When", "Key", "Action", "Target", "Reason"));
        for (JsonNode json : actions) {
            RecordedAction one = bind(json, RecordedAction.class);
            table.add(
                    TextStyle.PLAIN,
                    List.of(
                            LocalTimes.of(one.at()),
                            one.keyName(),
                            one.action(),
                            requireNonNullElse(one.target(), ""),
                            requireNonNullElse(one.reason(), "")));
        }
        return table;
    }
}
