package dev.noughts.cli.play;

import dev.noughts.cli.account.LocalPlayers;
import dev.noughts.cli.account.SignedInPlayer;
import dev.noughts.cli.api.GameSnapshot;
import dev.noughts.cli.api.PlayerActions;
import dev.noughts.cli.api.PublicReads;
import dev.noughts.cli.http.Connection;
import dev.noughts.cli.http.Refused;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.cli.terminal.Shell;
import dev.noughts.kernel.game.Status;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.refusal.RefusalCode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gets the user a seat: in a new game, an arranged one, a free one, or the one they left. */
record SeatFinder(
        Shell shell, Connection connection, @Nullable String name) {
    Seat start(NewGameOptions wanted) {
        Map<String, Object> request = wanted.request();
        SignedInPlayer account = new LocalPlayers(shell, connection).findOrRegister(name);
        Optional<GameSnapshot> arranged = wanted.given().isEmpty() ? arranged(account) : Optional.empty();
        return new Seat(account, arranged.orElseGet(() -> start(account, request)), true);
    }

    private Optional<GameSnapshot> arranged(SignedInPlayer account) {
        try {
            List<GameSnapshot> games =
                    new PlayerActions(connection, account.token()).games(account.player(), Status.PLAYING);
            return ArrangedGames.mostUrgent(games, account.player());
        } catch (CliError failed) {
            shell.notice("Could not check whether a game has been arranged for you.");
            return Optional.empty();
        }
    }

    private GameSnapshot start(SignedInPlayer account, Map<String, Object> request) {
        try {
            return new PlayerActions(connection, account.token()).start(request);
        } catch (Refused refused) {
            // A 1.0.0 server does not know the field.
            if (refused.is(RefusalCode.INVALID_REQUEST)
                    && refused.getMessage().contains("attended")
                    && request.remove("attended") != null) {
                return start(account, request);
            }
            GameId waiting = refused.game();
            if (!refused.is(RefusalCode.ALREADY_WAITING) || waiting == null) {
                throw refused;
            }
            return account.reads(connection).game(waiting);
        }
    }

    Seat enter(GameId id) {
        LocalPlayers accounts = new LocalPlayers(shell, connection);
        GameSnapshot game =
                new PublicReads(connection, () -> accounts.findOrRegister(name).token()).game(id);
        if (game.status() != Status.WAITING) {
            SignedInPlayer account = accounts.find(name)
                    .filter(found -> game.isPlayedBy(found.player()))
                    .orElseThrow(() -> notYours(game));
            return new Seat(account, game, false);
        }
        SignedInPlayer account = accounts.findOrRegister(name);
        boolean seated = game.markOf(account.player()) != null;
        return new Seat(account, seated ? game : new PlayerActions(connection, account.token()).join(id), !seated);
    }

    private static CliError notYours(GameSnapshot game) {
        return new CliError("You have no seat in this game, and none is free. See it with \"noughts "
                + (game.status().isOver() ? "replay" : "watch") + "\", or say who you are with --name.");
    }
}
