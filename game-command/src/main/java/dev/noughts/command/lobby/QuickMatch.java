package dev.noughts.command.lobby;

import static dev.noughts.kernel.refusal.RefusalCode.GAME_OVER;
import static dev.noughts.kernel.refusal.RefusalCode.SEAT_TAKEN;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.noughts.command.bus.NumberedStreams;
import dev.noughts.command.game.Games;
import dev.noughts.command.game.Outcome;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.command.MatchPlayer;
import dev.noughts.kernel.command.Opponent;
import dev.noughts.kernel.command.Settings;
import dev.noughts.kernel.command.StartGame;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.log.EventLog;
import dev.noughts.log.LogUnavailable;
import dev.noughts.log.StreamMoved;
import dev.noughts.log.work.Gate;
import java.time.Duration;
import java.util.Optional;
import org.springframework.stereotype.Component;

/**
 * Pairs strangers. The quick matches of one kind are numbered, and a player opens the next only if they may join none
 * before it. So without blocks at most one waits, and nodes that race to join or open one meet in the same stream of the log.
 */
@Component
final class QuickMatch {
    private static final int MOST_ATTEMPTS = 200;

    private final Games games;
    private final EventLog<?> log;
    private final WaitingSeeks seeks;
    private final AttendedSeeks attendedSeeks;
    private final LoadingCache<Kind, Lobby> lobbies =
            Caffeine.newBuilder().maximumSize(1000).build(kind -> new Lobby());

    private record Kind(Rules rules, String timeControl, boolean bots) {
        GameId game(long number) {
            return bots
                    ? GameId.quickMatchOfBots(rules, timeControl, number)
                    : GameId.quickMatch(rules, timeControl, number);
        }
    }

    /** Spares a node's own players from racing each other, and remembers where to start looking. */
    private static final class Lobby {
        final Gate door = new Gate(1, Duration.ofSeconds(5), () -> new LogUnavailable("The lobby is busy", null));
        String era = "";
        long last;
    }

    QuickMatch(Games games, EventLog<?> log, WaitingSeeks seeks, AttendedSeeks attendedSeeks) {
        this.games = games;
        this.log = log;
        this.seeks = seeks;
        this.attendedSeeks = attendedSeeks;
    }

    Outcome enter(PlayerId player, Settings settings, boolean attended) {
        Kind kind = new Kind(settings.rules(), settings.timeControl(), player.isBot());
        Lobby lobby = lobbies.get(kind);
        return lobby.door.pass(() -> {
            for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
                // The one that this node remembers may have been lost with the end of the log.
                long last = new NumberedStreams(log, number -> kind.game(number).value())
                        .last(lobby.era.equals(log.era().id()) ? lobby.last : 0);
                lobby.era = log.era().id();
                lobby.last = last;
                Optional<Outcome> entered = joinAny(kind.game(1), kind.game(last), player)
                        .or(() -> open(kind.game(last + 1), player, settings, attended));
                if (entered.isPresent()) {
                    return entered.get();
                }
            }
            throw new LogUnavailable("The lobby keeps changing", null);
        });
    }

    private Optional<Outcome> joinAny(GameId first, GameId last, PlayerId player) {
        for (WaitingSeeks.Seek seek : seeks.waiting(first, last, player)) {
            if (!seek.blocked()) {
                Optional<Outcome> joined = join(seek.game(), player);
                if (joined.isPresent()) {
                    return joined;
                }
            } else if (seek.game().equals(last)) {
                seeks.passOver(first, last);
            }
        }
        return Optional.empty();
    }

    private Optional<Outcome> join(GameId game, PlayerId player) {
        attendedSeeks.expireIfDeserted(game);
        try {
            return Optional.of(games.send(new MatchPlayer(game, player)));
        } catch (Refusal refusal) {
            if (refusal.code() == SEAT_TAKEN || refusal.code() == GAME_OVER) {
                return Optional.empty();
            }
            throw refusal;
        }
    }

    private Optional<Outcome> open(GameId game, PlayerId player, Settings settings, boolean attended) {
        attendedSeeks.note(game, player, attended);
        try {
            StartGame start = new StartGame(game, player, new Opponent.Anyone(), Mark.X, settings, null);
            return Optional.of(games.send(start));
        } catch (StreamMoved openedByAnother) {
            return Optional.empty();
        }
    }
}
