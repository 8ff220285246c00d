package dev.noughts.command;

import static dev.noughts.kernel.refusal.RefusalCode.IDEMPOTENCY_KEY_REUSED;
import static dev.noughts.kernel.refusal.RefusalCode.NOT_A_PLAYER;

import dev.noughts.command.clock.OpenGames;
import dev.noughts.command.game.Games;
import dev.noughts.command.game.Outcome;
import dev.noughts.command.lobby.GameLimit;
import dev.noughts.command.lobby.QuickMatch;
import dev.noughts.command.lobby.RematchOffers;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.command.JoinGame;
import dev.noughts.kernel.command.PlayerCommand;
import dev.noughts.kernel.command.Rematch;
import dev.noughts.kernel.command.StartGame;
import dev.noughts.kernel.command.Withdraw;
import dev.noughts.kernel.event.IllegalEvent;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.log.EraEnded;
import dev.noughts.log.EventLog;
import dev.noughts.log.KeyUsed;
import dev.noughts.log.RequestKey;
import dev.noughts.log.RequestKeys;
import dev.noughts.log.UnreadableEvent;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** What players can ask for. With a key, asking again acts once. */
@Component
public final class GameCommands {
    private static final Duration TIME_TO_CATCH_UP = Duration.ofSeconds(5);

    private final Games games;
    private final QuickMatch quickMatch;
    private final RematchOffers rematches;
    private final GameLimit limit;
    private final OpenGames openGames;
    private final RequestKeys keys;
    private final EventLog<?> log;

    GameCommands(
            Games games,
            QuickMatch quickMatch,
            RematchOffers rematches,
            GameLimit limit,
            OpenGames openGames,
            RequestKeys keys,
            EventLog<?> log) {
        this.games = games;
        this.quickMatch = quickMatch;
        this.rematches = rematches;
        this.limit = limit;
        this.openGames = openGames;
        this.keys = keys;
        this.log = log;
    }

    /** Starts a game. The command is made late, so that a repeat succeeds even if its opponent has since left. */
    public Outcome start(PlayerId host, Supplier<StartGame> command, @Nullable RequestKey key) {
        return once(
                key,
                () -> limit.admit(host, () -> {
                    StartGame start = command.get();
                    return limit.admitInvitation(start, () -> Outcome.created(games.send(start, key)));
                }));
    }

    public Outcome quickMatch(PlayerId player, Size size, int moveSeconds, @Nullable RequestKey key) {
        return once(key, () -> limit.admit(player, () -> quickMatch.enter(player, size, moveSeconds, key)));
    }

    public Outcome send(PlayerCommand command, @Nullable RequestKey key) {
        return once(key, () -> {
            if (command instanceof Rematch rematch) {
                return confirmed(rematches.ask(rematch, key));
            }
            Supplier<Outcome> send = () -> Outcome.changed(games.send(command, key));
            return command instanceof JoinGame ? limit.admit(command.player(), send) : send.get();
        });
    }

    /** Takes a player out of their unfinished games and invitations for as long as it may; true if none is left. */
    public boolean withdraw(PlayerId player, BooleanSupplier mayGoOn) {
        for (GameId game : openGames.involving(player, TIME_TO_CATCH_UP)) {
            if (!mayGoOn.getAsBoolean()) {
                return false;
            }
            withdraw(player, game);
        }
        return true;
    }

    /** The game that this key's request led to, if it was made before. A key that was used for another is refused. */
    public Optional<Outcome> repeatOf(RequestKey key) {
        return log.inOneEra(() -> keys.earlierUse(key).map(earlier -> {
            if (!earlier.sameRequest()) {
                throw IDEMPOTENCY_KEY_REUSED.because(
                        "This Idempotency-Key was used for a different request. Give each request a key of its own.");
            }
            return confirmed(
                    Outcome.unchanged(games.read(new GameId(earlier.stream())).orElseThrow(EraEnded::new)));
        }));
    }

    private void withdraw(PlayerId player, GameId game) {
        try {
            games.send(new Withdraw(game, player), null);
        } catch (Refusal | IllegalEvent | UnreadableEvent damaged) {
            // Nobody can play it either. An audit names it, and it must not hold up the rest of a deletion.
        }
    }

    // The append checks the key, so a first request costs no look-up. A repeat is usually refused before it gets that
    // far, since its own first copy took the square: so a refusal is final only once the key is known to be new.
    private Outcome once(@Nullable RequestKey key, Supplier<Outcome> action) {
        return log.inOneEra(() -> {
            try {
                return action.get();
            } catch (KeyUsed | Refusal failure) {
                if (key == null || (failure instanceof Refusal refusal && refusal.code() == NOT_A_PLAYER)) {
                    throw failure;
                }
                return repeatOf(key).orElseThrow(() -> failure instanceof KeyUsed ? new EraEnded() : failure);
            }
        });
    }

    // The commit that did the work may be visible here, yet not on the standby.
    private Outcome confirmed(Outcome outcome) {
        if (outcome.effect() == Outcome.Effect.NONE) {
            log.confirm();
        }
        return outcome;
    }
}
