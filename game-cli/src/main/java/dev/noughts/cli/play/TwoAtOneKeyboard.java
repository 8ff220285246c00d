package dev.noughts.cli.play;

import dev.noughts.cli.account.LocalPlayers;
import dev.noughts.cli.account.Names;
import dev.noughts.cli.account.SignedInPlayer;
import dev.noughts.cli.api.Participant;
import dev.noughts.cli.api.PlayerActions;
import dev.noughts.cli.http.Connection;
import dev.noughts.cli.http.Refused;
import dev.noughts.cli.terminal.Shell;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.refusal.RefusalCode;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Starts a game for two people. The saved player hosts it, and whoever else sits down is their guest. */
record TwoAtOneKeyboard(
        Shell shell, Connection connection, @Nullable String hostName) {

    Seat start(NewGameOptions wanted) {
        LocalPlayers accounts = new LocalPlayers(shell, connection);
        accounts.requireServer();
        SignedInPlayer host = hostName != null || accounts.hasSaved() ? accounts.findOrRegister(hostName) : null;
        while (true) {
            String usual = host == null ? null : host.player().name();
            String one = Names.ask(shell, "Player 1 (X), your name", usual);
            String two = askSecond(one);
            try {
                host = host != null ? host : register(accounts, one);
                return new Seat(
                        host,
                        new PlayerActions(connection, host.token()).start(request(wanted, host.player(), one, two)));
            } catch (Refused refused) {
                Names.explainOrRethrow(shell, refused);
            }
        }
    }

    private String askSecond(String one) {
        while (true) {
            String two = Names.ask(shell, "Player 2 (O), your name", null);
            if (!Names.same(one, two)) {
                return two;
            }
            shell.out().warn("Player 1 has that name. Choose another.");
        }
    }

    /** A guest's name need not be free on the server, so a taken one must not stop the game. */
    private SignedInPlayer register(LocalPlayers accounts, String name) {
        try {
            return accounts.register(name);
        } catch (Refused refused) {
            refused.rethrowUnless(RefusalCode.NAME_TAKEN);
            SignedInPlayer host =
                    accounts.register("Host " + UUID.randomUUID().toString().substring(0, 8));
            shell.out()
                    .line("This server has another " + name + ", so your games are kept under \""
                            + host.player().name() + "\". \"noughts account --rename\" changes that.");
            return host;
        }
    }

    private static Map<String, Object> request(NewGameOptions wanted, Participant host, String one, String two) {
        Map<String, Object> request = wanted.request();
        boolean hostIsSecond = Names.same(host.name(), two);
        request.put("mark", hostIsSecond ? Mark.O : Mark.X);
        request.put("opponent", Map.of("type", "guest", "name", hostIsSecond ? one : two));
        if (!hostIsSecond && !Names.same(host.name(), one)) {
            request.put("as", one);
        }
        return request;
    }
}
