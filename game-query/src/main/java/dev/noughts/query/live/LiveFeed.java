package dev.noughts.query.live;

import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.kernel.tournament.event.TournamentEvent;
import dev.noughts.log.EventLog;
import dev.noughts.log.LogEntry;
import dev.noughts.log.work.Background;
import dev.noughts.log.work.Failures;
import dev.noughts.log.work.Loop;
import dev.noughts.query.board.Frame;
import dev.noughts.query.board.GameLoader;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/**
 * Follows the log on this node and hands each frame, in order, to those who listen to its game or to one of its players.
 * Listeners run on the feed's one thread and must not block.
 *
 * <p>To miss nothing, listen first, then read the present state, and drop the frames that it already covers.
 */
@Component
public final class LiveFeed {
    private final Loop loop;
    private final List<Runnable> interrupters = new CopyOnWriteArrayList<>();
    private volatile EraFeed feed;

    LiveFeed(EventLog<?> log, GameLoader games, Failures failures) {
        this.feed = new EraFeed(log, games, failures);
        this.loop = new Loop("live-feed", Duration.ZERO, failures, () -> feed.follow());
        log.onNewEra(() -> {
            feed = new EraFeed(log, games, failures);
            interrupters.forEach(Runnable::run);
        });
    }

    /** Gives what ends the listening. */
    public Runnable listen(GameId game, Consumer<Frame> listener) {
        return feed.ofGames.add(game, listener);
    }

    public Runnable listen(PlayerId player, Consumer<Frame> listener) {
        return feed.ofPlayers.add(player, listener);
    }

    /** A tournament's listeners get its bare events. */
    public Runnable listen(TournamentId tournament, Consumer<LogEntry<TournamentEvent>> listener) {
        return feed.ofTournaments.add(tournament, listener);
    }

    /** The listener gets the first frame of each rematch that is offered for the game. */
    public Runnable listenForRematches(GameId game, Consumer<Frame> listener) {
        return feed.ofRematches.add(game, listener);
    }

    /** The action runs when the log begins a new era. Earlier listeners then hear no more, and must start afresh. */
    public void onInterruption(Runnable action) {
        interrupters.add(action);
    }

    /** A listener added before this call gets every frame after the position that it returns. */
    public long position() {
        return feed.position();
    }

    /** The game, at least as recent as the last frame handed out for it. Seldom needs the database. */
    public GameState latest(GameId id) {
        return feed.latest(id);
    }

    @Bean
    Background feeding() {
        return new Background(Background.COMMAND + " | " + Background.QUERY, List.of(loop));
    }
}
