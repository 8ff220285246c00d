package dev.noughts.cli.play;

import dev.noughts.cli.account.Account;
import dev.noughts.cli.account.Accounts;
import dev.noughts.cli.api.Commands;
import dev.noughts.cli.api.Game;
import dev.noughts.cli.api.Player;
import dev.noughts.cli.api.Queries;
import dev.noughts.cli.http.Connection;
import dev.noughts.cli.http.Refused;
import dev.noughts.cli.terminal.Failure;
import dev.noughts.cli.terminal.Shell;
import dev.noughts.kernel.game.Status;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.refusal.RefusalCode;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gets the user a seat: in a new game, a free one, or the one they left. */
record Lobby(Shell shell, Connection connection, @Nullable String name) {
    Seat start(NewGame wanted) {
        Map<String, Object> request = wanted.request();
        Account account = new Accounts(shell, connection).findOrRegister(name);
        try {
            return new Seat(account, new Commands(connection, account.token()).start(request));
        } catch (Refused refused) {
            if (!refused.is(RefusalCode.ALREADY_WAITING)) {
                throw refused;
            }
            return new Seat(
                    account,
                    new Queries(connection).game(refused.problem().get("gameId").gameId()));
        }
    }

    Seat enter(GameId id) {
        Game game = new Queries(connection).game(id);
        Accounts accounts = new Accounts(shell, connection);
        if (game.status() != Status.WAITING) {
            Account account = accounts.find(name)
                    .filter(found -> playsIn(game, found.player()))
                    .orElseThrow(() -> notYours(game));
            return new Seat(account, game);
        }
        Account account = accounts.findOrRegister(name);
        boolean seated = game.markOf(account.player()) != null;
        return new Seat(account, seated ? game : new Commands(connection, account.token()).join(id));
    }

    private boolean playsIn(Game game, Player player) {
        if (!game.isGuestGame()) {
            return game.markOf(player) != null;
        }
        // The host of two guests has no seat, and only the log names them.
        return new Queries(connection).start(game.id()).text("host").equals(player.id());
    }

    private static Failure notYours(Game game) {
        return new Failure("You have no seat in this game, and none is free. See it with \"noughts "
                + (game.status().isOver() ? "replay" : "watch") + "\", or say who you are with --name.");
    }
}
