package dev.noughts.cli.gomocup.bot;

import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import dev.noughts.cli.account.SignedInPlayer;
import dev.noughts.cli.api.GameResult;
import dev.noughts.cli.api.GameSnapshot;
import dev.noughts.cli.api.PlayerActions;
import dev.noughts.cli.board.Commentary;
import dev.noughts.cli.gomocup.engine.EngineFault;
import dev.noughts.cli.gomocup.engine.EnginePool;
import dev.noughts.cli.http.ApiCall;
import dev.noughts.cli.http.Connection;
import dev.noughts.cli.http.Refused;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.cli.terminal.Pause;
import dev.noughts.cli.terminal.Text;
import dev.noughts.kernel.game.Status;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.refusal.RefusalCode;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Does what one game needs now: answers the invitation, moves, resigns or reports the result. */
final class BotPlayer {
    enum Progress {
        AWAITS_NEWS,
        TRY_AGAIN,
        FINISHED
    }

    private final Connection connection;
    private final SignedInPlayer account;
    private final PlayerActions actions;
    private final EnginePool engines;
    private final ThinkingTime thinking;
    private final Set<GameId> announced = ConcurrentHashMap.newKeySet();

    BotPlayer(Connection connection, SignedInPlayer account, EnginePool engines, ThinkingTime thinking) {
        this.connection = connection;
        this.account = account;
        this.actions = new PlayerActions(connection, account.token());
        this.engines = engines;
        this.thinking = thinking;
    }

    Progress attend(GameId id) {
        try {
            return attend(connection.send(
                    ApiCall.get("/games/" + id + "?live=true").as(account.token()), GameSnapshot.class));
        } catch (CliError failure) {
            BotFeed.endureOrRethrow(failure);
            if (failure instanceof Refused refused && refused.is(RefusalCode.NOT_FOUND)) {
                return finish(id, Text.of("The server has lost this game."));
            }
            if (!engines.isClosed() && !hasMovedOn(failure)) {
                connection.shell().notice("Game " + id + ": " + failure.getMessage());
                Pause.of(BotFeed.BETWEEN_TRIES);
            }
            return Progress.TRY_AGAIN;
        }
    }

    /** What to tell a user who stops the bot now. */
    @Nullable
    String parting() {
        return announced.isEmpty()
                ? null
                : "The bot leaves unfinished games, and any clock runs on. Start it again to pick them up.";
    }

    private Progress attend(GameSnapshot game) {
        GameResult result = game.result();
        if (result != null) {
            return finish(game.id(), new Commentary(game.players()).result(result, game.forfeit()));
        }
        if (game.status() == Status.PLAYING) {
            play(game);
        } else if (account.player().is(game.invited())) {
            answerInvitation(game);
        }
        return Progress.AWAITS_NEWS;
    }

    private void answerInvitation(GameSnapshot game) {
        try {
            engines.prepare(game.id().toString(), game.board(), thinking.toStart(null));
            actions.join(game.id());
        } catch (EngineFault fault) {
            giveUp(game, "Declining the invitation. ", fault, () -> actions.abort(game));
        } catch (Refused refused) {
            refused.rethrowUnless(RefusalCode.BLOCKED, RefusalCode.FORBIDDEN, RefusalCode.TOO_MANY_GAMES);
            giveUp(game, "Declining the invitation. ", refused, () -> actions.abort(game));
        }
    }

    /** The engine is started in the opponent's time, unless that would cost another game its own. */
    private void play(GameSnapshot game) {
        Supplier<@Nullable Duration> left = timeLeft(game);
        String name = game.id().toString();
        if (announced.add(game.id())) {
            say(game.id(), new Commentary(game.players()).pairing().plus(". " + Commentary.rules(game.settings())));
        }
        try {
            if (!game.isTurnOf(account.player())) {
                if (engines.hasRoom()) {
                    engines.prepare(name, game.board(), thinking.toStart(null));
                }
                return;
            }
            int square = engines.with(
                    name,
                    game.board(),
                    thinking.toStart(left.get()),
                    engine -> engine.move(
                            game.board(),
                            thinking.toMove(left.get(), game.settings().clock())));
            actions.move(game, square);
        } catch (EngineFault fault) {
            giveUp(game, "Resigning. ", fault, () -> actions.resign(game.id()));
        }
    }

    /** Not if the engine was ended because the bot is stopping: the game can be picked up again. */
    private void giveUp(GameSnapshot game, String how, CliError why, Runnable command) {
        if (!engines.isClosed()) {
            say(game.id(), Text.of(how + why.getMessage()));
            command.run();
        }
    }

    private Progress finish(GameId game, Text how) {
        say(game, how);
        announced.remove(game);
        engines.release(game.toString());
        return Progress.FINISHED;
    }

    private void say(GameId game, Text news) {
        connection.shell().out().line(Text.of("Game " + game + ": ").plus(news));
    }

    /** By the server's clock, since this machine's may be wrong. */
    private static Supplier<@Nullable Duration> timeLeft(GameSnapshot game) {
        long readAt = System.nanoTime();
        Instant deadline = game.deadline();
        if (deadline == null) {
            return () -> null;
        }
        Instant grace = requireNonNullElse(game.graceUntil(), deadline);
        Duration left = Duration.between(
                requireNonNullElseGet(game.now(), Instant::now), grace.isAfter(deadline) ? grace : deadline);
        return () -> left.minusNanos(System.nanoTime() - readAt);
    }

    private static boolean hasMovedOn(CliError failure) {
        return failure instanceof Refused refused && refused.is(RefusalCode.VERSION_CONFLICT, RefusalCode.GAME_OVER);
    }
}
