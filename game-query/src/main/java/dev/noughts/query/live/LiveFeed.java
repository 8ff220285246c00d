package dev.noughts.query.live;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.event.IllegalEvent;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.log.EventLog;
import dev.noughts.log.LogEntry;
import dev.noughts.log.UnreadableEvent;
import dev.noughts.log.work.Loop;
import dev.noughts.log.work.Worker;
import dev.noughts.query.games.Frame;
import dev.noughts.query.games.Replay;
import java.time.Duration;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.stereotype.Component;

/**
 * Follows the log on this node and hands each frame, in order, to those who listen to its game or to one of its players.
 * Listeners run on the feed's one thread and must not block.
 *
 * <p>To miss nothing, listen first, then read the present state, and drop the frames that it already covers.
 */
@Component
public final class LiveFeed implements Worker {
    private static final Logger LOG = LoggerFactory.getLogger(LiveFeed.class);
    private static final int BATCH = 1000;

    private final EventLog<GameEvent> log;
    private final Listeners<GameId> ofGames = new Listeners<>();
    private final Listeners<PlayerId> ofPlayers = new Listeners<>();
    private final Cache<GameId, GameState> recent =
            Caffeine.newBuilder().maximumSize(5_000).executor(Runnable::run).build();
    private final Loop loop = new Loop("live-feed", Duration.ZERO, this::follow);
    private volatile long position;

    LiveFeed(EventLog<GameEvent> log) {
        this.log = log;
        this.position = log.knownHead();
    }

    public Subscription listen(GameId game, Consumer<Frame> listener) {
        return ofGames.add(game, listener);
    }

    public Subscription listen(PlayerId player, Consumer<Frame> listener) {
        return ofPlayers.add(player, listener);
    }

    /** A listener added before this call gets every frame after the position that it returns. */
    public long position() {
        return position;
    }

    /** The game, at least as recent as the last frame handed out for it. Seldom needs the database. */
    public GameState latest(GameId id) {
        GameState game = recent.getIfPresent(id);
        return game != null ? game : Replay.of(log, id).latest();
    }

    private void follow() throws InterruptedException {
        if (!log.awaitAfter(position, Duration.ofMinutes(1))) {
            return;
        }
        long next = position + 1;
        try {
            for (LogEntry<GameEvent> entry : log.after(position, BATCH)) {
                next = entry.position();
                publish(entry);
            }
        } catch (IllegalEvent | UnreadableEvent e) {
            // The feed stores nothing, so one damaged game need not hold up the others.
            LOG.error("The event at position {} cannot be shown live: {}", next, e.getMessage());
            position = next;
        }
    }

    private void publish(LogEntry<GameEvent> entry) {
        GameId id = entry.event().gameId();
        // Set before the listeners are looked at, which is what position() promises. A failed read puts it back.
        position = entry.position();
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
        if (!ofPlayers.isEmpty()) {
            frame.game().participants().forEach(player -> ofPlayers.tell(player, frame));
        }
    }

    private GameState read(GameId id, LogEntry<GameEvent> entry) {
        try {
            return Replay.of(log, id).at(entry.version() - 1);
        } catch (DataAccessException e) {
            position = entry.position() - 1;
            throw e;
        }
    }

    @Override
    public void start() {
        loop.start();
    }

    @Override
    public void stop() {
        loop.stop();
    }
}
