package dev.noughts.kernel.rules;

import static java.util.Objects.requireNonNullElseGet;

import dev.noughts.kernel.clock.GameClock;
import dev.noughts.kernel.clock.TimeLeft;
import dev.noughts.kernel.command.ExpireGame;
import dev.noughts.kernel.command.ExpireSeek;
import dev.noughts.kernel.event.GameAborted;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.event.GameStarted;
import dev.noughts.kernel.event.GameWon;
import dev.noughts.kernel.event.OpponentType;
import dev.noughts.kernel.event.Reason;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.game.Status;
import dev.noughts.kernel.identity.PlayerId;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;

/** What happens to a game that is left alone. */
public final class Expiry {
    private static final Duration QUICK_MATCH_WAIT = Duration.ofMinutes(5);
    private static final Duration WAIT = Duration.ofDays(7);
    private static final Duration UNTIMED_MOVE = Duration.ofDays(30);
    private static final Duration LONGEST_GRACE = Duration.ofSeconds(60);

    // An empty log counts as an outage, which must not stop the clocks of the game that ends it.
    private static final Duration SHORTEST_OUTAGE = Duration.ofMillis(1500);

    private Expiry() {}

    /**
     * The time each move may take, or the limit after which an untimed game is abandoned. On a clock for the whole game,
     * that of the first move.
     */
    public static Duration timePerMove(GameStarted start) {
        GameClock clock = start.clock();
        Integer seconds = clock == null ? start.moveSeconds() : Integer.valueOf(clock.seconds());
        return seconds == null ? UNTIMED_MOVE : Duration.ofSeconds(seconds);
    }

    /** When an unfinished game ends unless something happens first. */
    public static Instant dueAt(GameState game) {
        if (game.hasFreeSeat()) {
            return game.updatedAt().plus(game.start().opponent() == OpponentType.ANYONE ? QUICK_MATCH_WAIT : WAIT);
        }
        return requireNonNullElseGet(game.deadline(), () -> game.updatedAt().plus(timePerMove(game.start())));
    }

    /** How long after an outage this game's timeout is held back, so that its players can return. */
    public static Duration grace(GameState game) {
        TimeLeft left = game.timeLeft();
        Duration saved = left == null ? Duration.ZERO : left.of(game.board().turn());
        return Collections.min(List.of(Collections.max(List.of(timePerMove(game.start()), saved)), LONGEST_GRACE));
    }

    /** @deprecated Give the game, as increments can lengthen it. */
    @Deprecated
    public static Duration grace(GameStarted start) {
        return grace(GameState.evolve(null, start));
    }

    /** What the side to move is charged for its turn: nothing from before the end of the grace after an outage. */
    static Duration timeTaken(GameState game, Instant now, Duration uptime) {
        Duration elapsed = Duration.between(game.updatedAt(), now);
        boolean interrupted =
                Duration.between(game.start().at(), now).minus(SHORTEST_OUTAGE).compareTo(uptime) > 0;
        return interrupted ? Collections.min(List.of(elapsed, uptime.minus(grace(game)))) : elapsed;
    }

    /** The game's ending if its time is up, else nothing. */
    public static List<GameEvent> expire(GameState game, ExpireGame command, Instant now) {
        if (game.isOver()
                || now.isBefore(dueAt(game))
                || command.uptime().compareTo(grace(game)) < 0
                || waitsForComputer(game)) {
            return List.of();
        }
        if (game.deadline() != null && game.counts()) {
            return List.of(new GameWon(game.id(), now, game.board().turn().other(), Reason.TIMEOUT, List.of()));
        }
        return List.of(new GameAborted(game.id(), now, Reason.EXPIRED));
    }

    /** The seek's ending; nothing if somebody has joined it, or it is another's. */
    public static List<GameEvent> expireSeek(GameState game, ExpireSeek command, Instant now) {
        return game.status() == Status.WAITING && game.start().host().equals(command.player())
                ? List.of(new GameAborted(game.id(), now, Reason.EXPIRED))
                : List.of();
    }

    /** Such a game does not expire: a late computer is the service's fault, and must not hand out wins. */
    public static boolean waitsForComputer(GameState game) {
        PlayerId toMove = game.players().of(game.board().turn());
        return toMove != null && toMove.isComputer();
    }
}
