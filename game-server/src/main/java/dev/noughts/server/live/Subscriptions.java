package dev.noughts.server.live;

import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.log.EventLog;
import dev.noughts.log.work.Failures;
import dev.noughts.query.board.Frame;
import dev.noughts.query.bus.Queries;
import dev.noughts.query.live.LiveFeed;
import dev.noughts.server.json.Presenter;
import dev.noughts.server.json.TournamentPresenter;
import dev.noughts.server.limits.HeapRoom;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/**
 * This node's subscriptions, for streams and sockets alike. Each listens first and reads its past second, then drops
 * what the two have in common. It takes a place in the {@link OpenRequestLimit}, which it gives back even if refused.
 */
@Component
public final class Subscriptions {
    private final LiveFeed feed;
    private final EventLog<?> log;
    private final Queries queries;
    private final Presenter presenter;
    private final TournamentPresenter tournaments;
    private final Backlogs backlogs = new Backlogs(HeapRoom.backlogBytes());
    private final Supplier<Subscription> newSubscription;
    private final Set<Subscription> open = ConcurrentHashMap.newKeySet();
    private volatile boolean closing;

    Subscriptions(
            LiveFeed feed,
            EventLog<?> log,
            Queries queries,
            Presenter presenter,
            TournamentPresenter tournaments,
            LiveThreads threads,
            Failures failures,
            MeterRegistry metrics) {
        this.feed = feed;
        this.log = log;
        this.queries = queries;
        this.presenter = presenter;
        this.tournaments = tournaments;
        this.newSubscription = () -> new Subscription(threads, failures);
        Gauge.builder("noughts.streams.open", open, Set::size).register(metrics);
        feed.onInterruption(() -> open.forEach(Subscription::drop));
    }

    /** A game's frames after a version, up to its end. */
    Subscription toGame(GameId game, int after, Runnable place) {
        return subscribe(place, Subscriptions::bytesOf, (subscription, listener) -> {
            subscription.whenClosed(feed.listen(game, listener));
            return new GameScript(queries, presenter, game, after);
        });
    }

    /** The same, and from then on its rematches. */
    public Subscription toGameAndRematches(GameId game, int after, Runnable place) {
        return subscribe(place, Subscriptions::bytesOf, (subscription, listener) -> {
            subscription.whenClosed(feed.listen(game, listener));
            subscription.whenClosed(feed.listenForRematches(game, listener));
            return new RematchScript(queries, presenter, game, after);
        });
    }

    /** A player's games, apart from the live states that the client has by other means. */
    public Subscription toPlayer(PlayerId player, @Nullable Long cursor, Predicate<GameState> known, Runnable place) {
        return subscribe(place, Subscriptions::bytesOf, (subscription, listener) -> {
            Long resumed = cursor == null ? null : survivingPart(cursor);
            subscription.whenClosed(feed.listen(player, listener));
            // The feed may be behind, and what has happened already belongs in the opening list.
            long opened = Math.max(feed.position(), log.knownHead());
            return new PlayerScript(queries, presenter, player, opened, resumed, known);
        });
    }

    /** A tournament's events after a version, up to its end. */
    Subscription toTournament(TournamentId tournament, int after, Runnable place) {
        return subscribe(place, TournamentScript::bytesOf, (subscription, listener) -> {
            subscription.whenClosed(feed.listen(tournament, listener));
            return new TournamentScript(queries, tournaments, tournament, after);
        });
    }

    /** Streams would otherwise keep a stopping node waiting. Their clients resume elsewhere. */
    @EventListener(ContextClosedEvent.class)
    void dropAll() {
        closing = true;
        open.forEach(Subscription::drop);
    }

    private <F> Subscription subscribe(
            Runnable place, ToLongFunction<F> bytesOf, BiFunction<Subscription, Consumer<F>, Script<F>> listen) {
        Subscription subscription = newSubscription.get();
        open.add(subscription);
        subscription.whenClosed(() -> {
            open.remove(subscription);
            place.run();
        });
        Backlogs.Backlog<F> live = backlogs.add(bytesOf, subscription::drop);
        subscription.whenClosed(live::close);
        try {
            Script<F> script = listen.apply(subscription, frame -> {
                live.add(frame);
                subscription.wake();
            });
            subscription.begin(new Playback<>(script, live));
        } catch (RuntimeException e) {
            subscription.close();
            throw e;
        }
        if (closing) {
            subscription.drop();
        }
        return subscription;
    }

    private static long bytesOf(Frame frame) {
        return Script.bytesOf(frame.game());
    }

    /** A cursor from a part of the log that was lost must not hide what has happened in its place. */
    private long survivingPart(long cursor) {
        log.catchUp();
        return Math.min(log.era().survivingPart(cursor), log.knownHead());
    }
}
