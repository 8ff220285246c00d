package dev.noughts.cli.lists;

import static dev.noughts.cli.json.ApiJson.bind;

import dev.noughts.cli.account.LocalPlayers;
import dev.noughts.cli.account.NameOption;
import dev.noughts.cli.account.SignedInPlayer;
import dev.noughts.cli.api.Participant;
import dev.noughts.cli.http.ClientCommand;
import dev.noughts.cli.http.Connection;
import dev.noughts.cli.terminal.TextStyle;
import dev.noughts.cli.terminal.TextTable;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import tools.jackson.databind.JsonNode;

/** {@code noughts blocks}. */
@Command(name = "blocks", description = "List the players whom you block.")
public final class BlocksCommand extends ClientCommand implements Runnable {

    @Mixin
    private ListOptions options = new ListOptions();

    @Mixin
    private NameOption who = new NameOption();

    @Override
    public void run() {
        int limit = options.limit();
        Connection connection = client.connect();
        SignedInPlayer me = new LocalPlayers(shell(), connection).require(who.name());
        JsonNode blocked = me.reads(connection).list("/me/blocks", "players", Map.of(), limit, me.token());
        options.print(shell(), blocked, "players", "You block nobody.", BlocksCommand::table);
    }

    private static TextTable table(JsonNode players) {
        TextTable table = new TextTable(List.of("Id", "Player"));
        for (JsonNode json : players) {
            Participant player = bind(json, Participant.class);
            table.add(TextStyle.PLAIN, List.of(player.id(), player.label()));
        }
        return table;
    }
}
