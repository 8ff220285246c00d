package dev.noughts.server.live;

import static dev.noughts.kernel.refusal.RefusalCode.UNAUTHENTICATED;
import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.tournament.TournamentState;
import dev.noughts.query.live.LiveFeed;
import dev.noughts.server.limits.OpenRequestLimit;
import dev.noughts.server.request.Parameters;
import dev.noughts.server.security.Bearer;
import dev.noughts.server.security.Bearers;
import dev.noughts.server.security.Operator;
import dev.noughts.server.security.TokenWatch;
import dev.noughts.server.settings.ServerSettings;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.eclipse.jetty.server.Request;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** {@code ?wait=}: holds an answer until something has happened, the time is up, or the token lapses. */
@Component
public final class Waits {
    private static final long LOG_POLL_MILLIS = 20;

    private final LiveFeed feed;
    private final OpenRequestLimit limit;
    private final Attendance attendance;
    private final ServerSettings settings;
    private final Bearers bearers;
    private final TokenWatch tokens;
    private final ScheduledExecutorService threads;
    private final Set<Runnable> held = ConcurrentHashMap.newKeySet();
    private final AtomicInteger interruptions = new AtomicInteger();
    private volatile boolean closing;

    Waits(
            LiveFeed feed,
            OpenRequestLimit limit,
            Attendance attendance,
            ServerSettings settings,
            Bearers bearers,
            TokenWatch tokens,
            LiveThreads threads) {
        this.feed = feed;
        this.limit = limit;
        this.attendance = attendance;
        this.settings = settings;
        this.bearers = bearers;
        this.tokens = tokens;
        this.threads = threads.pool;
        feed.onInterruption(() -> {
            interruptions.incrementAndGet();
            held.forEach(Runnable::run);
        });
    }

    /** Takes a place for the request's wait, if it asks for one. This comes first, so that a refusal changes nothing. */
    public Wait admit(Parameters parameters, @Nullable PlayerId player) {
        Duration time = parameters.waitTime();
        if (time.isZero()) {
            return new Wait(time, parameters.request(), () -> {});
        }
        Runnable place = limit.enter(parameters.address());
        Runnable leave = player == null ? () -> {} : attendance.during(parameters.request(), player);
        return new Wait(time, parameters.request(), () -> {
            leave.run();
            place.run();
        });
    }

    /** How many answers are being held. */
    public int held() {
        return held.size();
    }

    /** A node that is stopping answers its waits now, with things as they stand. */
    @EventListener(ContextClosedEvent.class)
    void answerAll() {
        closing = true;
        held.forEach(Runnable::run);
    }

    /** One request's permission to wait. Its methods return an answer for Spring MVC, or a promise of one. */
    public final class Wait implements AutoCloseable {
        private final Duration time;
        private final Request request;
        private final Runnable leave;
        private final int interruptionsBefore = interruptions.get();
        private boolean holding;

        private Wait(Duration time, Request request, Runnable leave) {
            this.time = time;
            this.request = request;
            this.leave = leave;
        }

        public Object until(GameState now, Predicate<GameState> done, Function<GameState, Object> answer) {
            if (time.isZero() || done.test(now)) {
                return answer.apply(now);
            }
            CompletableFuture<@Nullable Void> over = new CompletableFuture<>();
            AtomicReference<GameState> latest = new AtomicReference<>(now);
            Consumer<GameState> consider = game -> {
                if (!game.isMidCommit()
                        && done.test(latest.accumulateAndGet(
                                game, (known, next) -> next.version() > known.version() ? next : known))) {
                    over.complete(null);
                }
            };
            Runnable stopListening = feed.listen(now.id(), frame -> consider.accept(frame.game()));
            try {
                consider.accept(feed.latest(now.id()));
            } catch (RuntimeException e) {
                stopListening.run();
                throw e;
            }
            Supplier<GameState> game = () -> isInterrupted() ? feed.latest(now.id()) : requireNonNull(latest.get());
            return hold(over, stopListening, () -> answer.apply(game.get()));
        }

        /** Until a tournament is past a version, or over. {@code read} gives it as it is at that moment. */
        public Object until(Supplier<TournamentState> read, int version, Function<TournamentState, Object> answer) {
            TournamentState now = read.get();
            if (time.isZero() || now.version() > version || now.isOver()) {
                return answer.apply(now);
            }
            CompletableFuture<@Nullable Void> over = new CompletableFuture<>();
            IntConsumer consider = reached -> {
                if (reached > version) {
                    over.complete(null);
                }
            };
            Runnable stopListening = feed.listen(now.id(), entry -> consider.accept(entry.version()));
            try {
                consider.accept(read.get().version());
            } catch (RuntimeException e) {
                stopListening.run();
                throw e;
            }
            return hold(over, stopListening, () -> answer.apply(read.get()));
        }

        /** For a condition that is cheap to check. */
        public Object until(BooleanSupplier done, Supplier<Object> answer) {
            if (time.isZero() || done.getAsBoolean()) {
                return answer.get();
            }
            CompletableFuture<@Nullable Void> over = new CompletableFuture<>();
            Runnable look = () -> {
                if (done.getAsBoolean()) {
                    over.complete(null);
                }
            };
            Future<?> poll = threads.scheduleWithFixedDelay(look, 0, LOG_POLL_MILLIS, TimeUnit.MILLISECONDS);
            return hold(over, () -> poll.cancel(false), answer);
        }

        // What it has seen of the game may then be lost.
        private boolean isInterrupted() {
            return interruptions.get() != interruptionsBefore;
        }

        @SuppressWarnings("FutureReturnValueIgnored") // Spring MVC waits for it.
        private Object hold(CompletableFuture<@Nullable Void> over, Runnable cleanUp, Supplier<Object> answer) {
            holding = true;
            Runnable release = () -> over.complete(null);
            held.add(release);
            Bearer bearer = bearers.of(request);
            // A command has been carried out, and a public read needs no token, so those are only answered early.
            boolean needsToken =
                    !request.getMethod().equals("POST") && (settings.readsNeedAToken() || bearer instanceof Operator);
            AtomicBoolean refused = new AtomicBoolean();
            Runnable endWatch = tokens.whenLapsed(bearer, () -> {
                refused.set(needsToken);
                release.run();
            });
            return over.completeOnTimeout(null, closing || isInterrupted() ? 0 : time.toMillis(), TimeUnit.MILLISECONDS)
                    .thenApplyAsync(
                            nothing -> {
                                held.remove(release);
                                endWatch.run();
                                cleanUp.run();
                                leave.run();
                                if (refused.get()) {
                                    throw UNAUTHENTICATED.because("The token stopped working during the wait.");
                                }
                                return answer.get();
                            },
                            threads);
        }

        @Override
        public void close() {
            if (!holding) {
                leave.run();
            }
        }
    }
}
