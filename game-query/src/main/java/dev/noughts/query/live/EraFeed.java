package dev.noughts.query.live;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.event.GameStarted;
import dev.noughts.kernel.event.IllegalEvent;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.kernel.tournament.event.TournamentEvent;
import dev.noughts.log.Era;
import dev.noughts.log.EraEnded;
import dev.noughts.log.EventLog;
import dev.noughts.log.LogEntry;
import dev.noughts.log.UnreadableEvent;
import dev.noughts.log.work.Failures;
import dev.noughts.query.board.Frame;
import dev.noughts.query.board.GameLoader;
import java.time.Duration;
import org.springframework.dao.DataAccessException;

/** The live feed of one era: its listeners, its place in the log, and the games that it has seen lately. */
final class EraFeed {
    private static final int BATCH = 1000;

    final Listeners<GameId, Frame> ofGames = new Listeners<>();
    final Listeners<GameId, Frame> ofRematches = new Listeners<>();
    final Listeners<PlayerId, Frame> ofPlayers = new Listeners<>();
    final Listeners<TournamentId, LogEntry<TournamentEvent>> ofTournaments = new Listeners<>();

    private final EventLog<?> log;
    private final GameLoader games;
    private final Failures failures;
    private final Era era;
    private final Cache<GameId, GameState> recent =
            Caffeine.newBuilder().maximumSize(5_000).executor(Runnable::run).build();
    private volatile long position;

    EraFeed(EventLog<?> log, GameLoader games, Failures failures) {
        this.log = log;
        this.games = games;
        this.failures = failures;
        this.era = log.latestEra();
        this.position = log.knownHead();
    }

    long position() {
        return position;
    }

    GameState latest(GameId id) {
        GameState game = recent.getIfPresent(id);
        return game != null ? game : games.load(id, GameLoader.LATEST).latest();
    }

    void follow() throws InterruptedException {
        if (!log.awaitAfter(position, Duration.ofSeconds(1))) {
            return;
        }
        long next = position + 1;
        try {
            for (LogEntry<?> entry : log.in(era, () -> log.after(position, BATCH))) {
                next = entry.position();
                // Set before the listeners are looked at, as position() promises. A failed read puts it back.
                position = next;
                entry.as(GameEvent.class).forEach(this::publish);
                entry.as(TournamentEvent.class)
                        .forEach(news -> ofTournaments.tell(news.event().tournament(), news));
            }
        } catch (EraEnded e) {
            // The next era's feed is about to take over.
        } catch (IllegalEvent | UnreadableEvent e) {
            // The feed stores nothing, so one damaged game need not hold up the others.
            failures.happened("live-events", e);
            position = next;
        }
    }

    private void publish(LogEntry<GameEvent> entry) {
        GameId id = entry.event().gameId();
        GameState before = recent.getIfPresent(id);
        if (entry.version() != (before == null ? 1 : before.version() + 1)) {
            recent.invalidate(id);
            if (!ofGames.has(id) && ofPlayers.isEmpty()) {
                return;
            }
            before = read(id, entry);
        }
        Frame frame = new Frame(entry.position(), entry.event(), GameState.evolve(before, entry.event()));
        if (frame.game().isOver()) {
            recent.invalidate(id);
        } else {
            recent.put(id, frame.game());
        }
        ofGames.tell(id, frame);
        if (entry.event() instanceof GameStarted start && start.previous() != null) {
            ofRematches.tell(start.previous(), frame);
        }
        if (!ofPlayers.isEmpty()) {
            frame.game().participants().forEach(player -> ofPlayers.tell(player, frame));
        }
    }

    private GameState read(GameId id, LogEntry<GameEvent> entry) {
        try {
            return games.load(id, entry.version() - 1).at(entry.version() - 1).game();
        } catch (DataAccessException e) {
            position = entry.position() - 1;
            throw e;
        }
    }
}
