package dev.noughts.cli.account;

import dev.noughts.cli.http.ApiCall;
import dev.noughts.cli.http.ClientCommand;
import dev.noughts.cli.http.Connection;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code noughts block}. */
@Command(name = "block", description = "Decline a player's invitations, and never be paired with them.")
public class BlockCommand extends ClientCommand implements Runnable {

    @Parameters(paramLabel = "PLAYER", description = "Their name or id.")
    private String other = "";

    @Mixin
    private NameOption who = new NameOption();

    @Override
    public void run() {
        send("PUT", "Blocked");
    }

    final void send(String method, String done) {
        Connection connection = client.connect();
        SignedInPlayer me = new LocalPlayers(shell(), connection).require(who.name());
        String player = Names.given(other);
        String route = "/me/blocks/" + ApiCall.escape(me.reads(connection).idOf(player));
        connection.send(ApiCall.of(method, route).as(me.token()));
        shell().out().line(done + " " + player + ".");
    }

    /** {@code noughts unblock}. */
    @Command(name = "unblock", description = "Stop blocking a player.")
    public static final class Unblock extends BlockCommand {
        @Override
        public void run() {
            send("DELETE", "Unblocked");
        }
    }
}
