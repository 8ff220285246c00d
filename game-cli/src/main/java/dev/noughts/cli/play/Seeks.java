package dev.noughts.cli.play;

import static dev.noughts.cli.json.ApiJson.bind;

import dev.noughts.cli.account.SignedInPlayer;
import dev.noughts.cli.api.GameSnapshot;
import dev.noughts.cli.api.PlayerActions;
import dev.noughts.cli.http.ApiCall;
import dev.noughts.cli.http.Connection;
import dev.noughts.cli.http.Refused;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.kernel.game.Status;
import dev.noughts.kernel.refusal.RefusalCode;
import java.util.List;

/** Withdraws a player's waiting quick matches, so that nobody is paired with someone who is elsewhere. */
record Seeks(Connection connection, SignedInPlayer account) {
    /** For a player who has just started or joined this game. */
    void withdrawFor(GameSnapshot chosen) {
        waitingGames().stream()
                .filter(game -> game.isSeek() && !game.id().equals(chosen.id()))
                .forEach(this::withdraw);
    }

    /** Seeks are young, so one page holds them. */
    private List<GameSnapshot> waitingGames() {
        try {
            return new PlayerActions(connection, account.token()).games(account.player(), Status.WAITING);
        } catch (CliError failed) {
            connection.shell().notice("Could not check whether a quick match of yours still waits.");
            return List.of();
        }
    }

    private void withdraw(GameSnapshot seek) {
        try {
            new PlayerActions(connection, account.token()).abort(seek);
            connection.shell().notice("Your earlier quick match is withdrawn.");
        } catch (Refused refused) {
            refused.rethrowUnless(RefusalCode.VERSION_CONFLICT, RefusalCode.GAME_OVER);
            if (!account.reads(connection).game(seek.id()).status().isOver()) {
                String page = connection.server().pageOf(seek.id());
                connection.shell().notice("Your earlier quick match has just found an opponent: " + page);
            }
        }
    }

    /** For a player who is leaving, and will not wait for retries. Returns the parting line. */
    String leave(GameSnapshot seek, String howToResume) {
        try {
            return abortOrRead(seek).status().isOver()
                    ? "Your quick match is withdrawn."
                    : "An opponent came just as you left, and the clock runs. " + howToResume;
        } catch (CliError unanswered) {
            return "The server did not confirm it, so your quick match may not be withdrawn. " + howToResume;
        }
    }

    private GameSnapshot abortOrRead(GameSnapshot seek) {
        try {
            ApiCall abort = new PlayerActions(connection, account.token()).abortCall(seek);
            return bind(connection.sendInParting(abort), GameSnapshot.class);
        } catch (Refused refused) {
            refused.rethrowUnless(RefusalCode.VERSION_CONFLICT, RefusalCode.GAME_OVER);
            return bind(
                    connection.sendInParting(ApiCall.get("/games/" + seek.id()).as(account.token())),
                    GameSnapshot.class);
        }
    }
}
