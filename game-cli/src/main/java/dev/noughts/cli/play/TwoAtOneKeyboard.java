package dev.noughts.cli.play;

import static dev.noughts.cli.json.ApiJson.bind;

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
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Starts a game for two people. The saved player hosts it, and whoever else sits down is their guest. */
record TwoAtOneKeyboard(
        Shell shell, Connection connection, @Nullable String hostName) {

    Seat start(NewGameOptions wanted) {
        LocalPlayers accounts = new LocalPlayers(shell, connection);
        SignedInPlayer host = hostName != null
                ? accounts.findOrRegister(hostName)
                : accounts.usual().orElse(null);
        if (host == null) {
            accounts.requireRegistration(null);
        }
        while (true) {
            String usual = host == null ? null : host.player().name();
            String one = Names.ask(shell, "Player 1 (X), your name", usual);
            String two = askSecond(one);
            try {
                if (host != null) {
                    return seatAfterAnyRename(wanted, host, accounts.refresh(host), one, two);
                }
                host = register(accounts, one);
                return seat(wanted, host, one, two);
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

    /** A rename made elsewhere while the questions were open must not make the host their own guest. */
    private Seat seatAfterAnyRename(
            NewGameOptions wanted, SignedInPlayer offered, SignedInPlayer host, String one, String two) {
        String name = host.player().name();
        if (Names.same(name, one) || Names.same(name, two)) {
            return seat(wanted, host, one, two);
        }
        if (Names.same(offered.player().name(), one)) {
            return seat(wanted, host, name, two);
        }
        if (Names.same(offered.player().name(), two)) {
            return seat(wanted, host, one, name);
        }
        Seat seat = seat(wanted, host, one, two);
        shell.notice("Your player is called " + name + ", so you both play as guests.");
        return seat;
    }

    private Seat seat(NewGameOptions wanted, SignedInPlayer host, String one, String two) {
        Map<String, Object> request = wanted.request();
        boolean hostIsSecond = Names.same(host.player().name(), two);
        String inHostsSeat = hostIsSecond ? two : one;
        request.put("mark", hostIsSecond ? Mark.O : Mark.X);
        request.put("opponent", Map.of("type", "guest", "name", hostIsSecond ? one : two));
        if (!Names.same(host.player().name(), inHostsSeat) || playedAsGuest(host)) {
            request.put("as", inHostsSeat);
        }
        try {
            return new Seat(host, new PlayerActions(connection, host.token()).start(request), true);
        } catch (Refused refused) {
            throw refused.labelling(Map.of(
                    "as", "Player " + (hostIsSecond ? 2 : 1) + "'s name",
                    "opponent.name", "Player " + (hostIsSecond ? 1 : 2) + "'s name"));
        }
    }

    /** Whether the host's results here are those of a guest, whose name they have since taken. A clash is said aloud. */
    private boolean playedAsGuest(SignedInPlayer account) {
        Participant host = account.player();
        List<Participant> namesakes = account.reads(connection)
                .list("/leaderboard", "entries", Map.of("host", host.id()), Integer.MAX_VALUE, null)
                .path("entries")
                .valueStream()
                .map(entry -> bind(entry.path("player"), Participant.class))
                .filter(player -> host.is(player) || Names.same(player.name(), host.name()))
                .toList();
        if (namesakes.stream().allMatch(host::is)) {
            return false;
        }
        boolean asGuest = namesakes.stream().noneMatch(host::is);
        shell.notice("Your player and a guest here are both called " + host.name() + ". This game counts for "
                + (asGuest ? "the guest, whose score goes on." : "your player, not the guest.")
                + " \"noughts account --rename\" tells them apart.");
        return asGuest;
    }
}
