package dev.noughts.command.lobby;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;
import static java.util.Objects.requireNonNull;

import dev.noughts.command.bus.Commands;
import dev.noughts.command.game.Games;
import dev.noughts.command.game.Outcome;
import dev.noughts.kernel.command.ArrangeGame;
import dev.noughts.kernel.command.Opponent;
import dev.noughts.kernel.command.StartGame;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.log.RequestKey;
import dev.noughts.log.RequestKeys;
import dev.noughts.players.Accounts;
import dev.noughts.players.Directory;
import dev.noughts.players.Name;
import java.util.UUID;
import org.axonframework.commandhandling.CommandHandler;
import org.axonframework.messaging.annotation.MetaDataValue;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Finds the players that a request names, and starts the game. */
@Component
record GameStarter(Games games, QuickMatch quickMatch, Directory directory, Accounts accounts, RequestKeys keys)
        implements Commands.Handlers {

    @CommandHandler
    Outcome handle(RequestGame request, @MetaDataValue(RequestKey.METADATA) @Nullable RequestKey key) {
        return switch (request.type()) {
            case COMPUTER -> start(request, new Opponent.Computer(request.level()));
            case LINK -> start(request, new Opponent.Link());
            case PLAYER -> start(request, invitation(request));
            case GUEST -> start(request, guests(request, key));
            case ANYONE -> quickMatch.enter(request.player(), request.settings(), request.attended());
        };
    }

    @CommandHandler
    Outcome handle(RequestArrangement request) {
        return games.send(new ArrangeGame(
                new GameId(UUID.randomUUID()),
                directory.toBeSeated("X", request.x()),
                directory.toBeSeated("O", request.o()),
                request.settings(),
                request.arrangement()));
    }

    private Outcome start(RequestGame request, Opponent opponent) {
        // Random, because knowing the id of a link game is the right to join it.
        GameId id = new GameId(UUID.randomUUID());
        return games.send(new StartGame(id, request.player(), opponent, request.mark(), request.settings(), null));
    }

    private Opponent guests(RequestGame request, @Nullable RequestKey key) {
        // Guests are stored before the append looks at the key, and a refusal must leave none behind.
        if (key != null) {
            keys.requireUnused(key);
        }
        PlayerId host = request.player();
        Name other = requireNonNull(request.opponentName()).unreserved();
        PlayerId inHostsSeat = request.as() == null ? host : accounts.guest(host, request.as());
        return new Opponent.Guest(accounts.guest(host, other), inHostsSeat);
    }

    private Opponent invitation(RequestGame request) {
        String id = request.opponentId();
        PlayerId player = id == null
                ? directory.named(requireNonNull(request.opponentName())).playerId()
                : directory.toBeSeated("opponent.id", id);
        if (player.isComputer()) {
            throw INVALID_REQUEST.because("opponent." + (id == null ? "name" : "id")
                    + " is the computer's. Use {\"type\": \"computer\"} with a level.");
        }
        return new Opponent.Invited(player);
    }
}
