package dev.noughts.server.games;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;
import static java.util.Objects.requireNonNull;

import dev.noughts.command.GameCommands;
import dev.noughts.command.game.Outcome;
import dev.noughts.kernel.command.Opponent;
import dev.noughts.kernel.command.Settings;
import dev.noughts.kernel.command.StartGame;
import dev.noughts.kernel.event.OpponentType;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.log.RequestKey;
import dev.noughts.server.players.Accounts;
import dev.noughts.server.players.Directory;
import dev.noughts.server.players.Name;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Turns a request for a game, which names people, into a command, which knows only ids. */
@Component
final class GameStarter {
    private final GameCommands commands;
    private final Directory directory;
    private final Accounts accounts;

    GameStarter(GameCommands commands, Directory directory, Accounts accounts) {
        this.commands = commands;
        this.directory = directory;
        this.accounts = accounts;
    }

    Outcome start(PlayerId host, StartRequest request, @Nullable RequestKey key) {
        Settings settings = request.settings();
        if (request.type() == OpponentType.ANYONE) {
            return commands.quickMatch(host, settings.size(), requireNonNull(settings.moveSeconds()), key);
        }
        // Guests are stored before the append looks at the key, and a refusal must leave none behind.
        Optional<Outcome> repeat =
                key != null && request.type() == OpponentType.GUEST ? commands.repeatOf(key) : Optional.empty();
        // Random, because knowing the id of a link game is the right to join it.
        GameId id = new GameId(UUID.randomUUID());
        return repeat.orElseGet(() -> commands.start(
                host, () -> new StartGame(id, host, opponent(host, request), request.mark(), settings, null), key));
    }

    private Opponent opponent(PlayerId host, StartRequest request) {
        return switch (request.type()) {
            case COMPUTER -> new Opponent.Computer(request.level());
            case LINK -> new Opponent.Link();
            case ANYONE -> throw new IllegalArgumentException("The lobby starts quick matches");
            case PLAYER ->
                invitation(
                        directory.named(requireNonNull(request.opponentName())).playerId());
            case GUEST -> guests(host, requireNonNull(request.opponentName()), request.as());
        };
    }

    private Opponent guests(PlayerId host, Name opponent, @Nullable Name as) {
        Name other = opponent.unreserved();
        PlayerId inHostsSeat = as == null ? host : accounts.guest(host, as);
        return new Opponent.Guest(accounts.guest(host, other), inHostsSeat);
    }

    private static Opponent invitation(PlayerId player) {
        if (player.isComputer()) {
            throw INVALID_REQUEST.because(
                    "opponent.name is the computer's. Use {\"type\": \"computer\"} with a level.");
        }
        return new Opponent.Invited(player);
    }
}
