package dev.noughts.server.live;

import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.log.EventLog;
import dev.noughts.log.work.Failures;
import dev.noughts.query.bus.Queries;
import dev.noughts.query.live.LiveFeed;
import dev.noughts.server.json.Presenter;
import dev.noughts.server.limits.HeapRoom;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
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
    private final Supplier<Subscription> newSubscription;
    private final Set<Subscription> open = ConcurrentHashMap.newKeySet();
    private volatile boolean closing;

    Subscriptions(
            LiveFeed feed,
            EventLog<?> log,
            Queries queries,
            Presenter presenter,
            LiveThreads threads,
            Failures failures,
            MeterRegistry metrics) {
        this.feed = feed;
        this.log = log;
        this.queries = queries;
        this.presenter = presenter;
        Backlogs backlogs = new Backlogs(HeapRoom.backlogBytes());
        this.newSubscription = () -> new Subscription(threads, backlogs, failures);
        Gauge.builder("noughts.streams.open", open, Set::size).register(metrics);
        feed.onInterruption(() -> open.forEach(Subscription::drop));
    }

    /** A game's frames after a version, up to its end. */
    Subscription toGame(GameId game, int after, Runnable place) {
        return subscribe(place, subscription -> {
            subscription.whenClosed(feed.listen(game, subscription::accept));
            return new GameScript(queries, presenter, game, after);
        });
    }

    /** The same, and from then on its rematches. */
    public Subscription toGameAndRematches(GameId game, int after, Runnable place) {
        return subscribe(place, subscription -> {
            subscription.whenClosed(feed.listen(game, subscription::accept));
            subscription.whenClosed(feed.listenForRematches(game, subscription::accept));
            return new RematchScript(queries, presenter, game, after);
        });
    }

    /** A player's games, apart from the live states that the client has by other means. */
    public Subscription toPlayer(PlayerId player, @Nullable Long cursor, Predicate<GameState> known, Runnable place) {
        return subscribe(place, subscription -> {
            Long resumed = cursor == null ? null : survivingPart(cursor);
            subscription.whenClosed(feed.listen(player, subscription::accept));
            return new PlayerScript(queries, presenter, player, feed.position(), resumed, known);
        });
    }

    /** Streams would otherwise keep a stopping node waiting. Their clients resume elsewhere. */
    @EventListener(ContextClosedEvent.class)
    void dropAll() {
        closing = true;
        open.forEach(Subscription::drop);
    }

    private Subscription subscribe(Runnable place, Function<Subscription, Script> listen) {
        Subscription subscription = newSubscription.get();
        open.add(subscription);
        subscription.whenClosed(() -> {
            open.remove(subscription);
            place.run();
        });
        try {
            subscription.begin(listen.apply(subscription));
        } catch (RuntimeException e) {
            subscription.close();
            throw e;
        }
        if (closing) {
            subscription.drop();
        }
        return subscription;
    }

    /** A cursor from a part of the log that was lost must not hide what has happened in its place. */
    private long survivingPart(long cursor) {
        log.catchUp();
        return Math.min(log.era().survivingPart(cursor), log.knownHead());
    }
}
