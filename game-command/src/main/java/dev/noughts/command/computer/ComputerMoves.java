package dev.noughts.command.computer;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.noughts.command.game.Games;
import dev.noughts.kernel.clock.GameClock;
import dev.noughts.kernel.command.ClaimSquare;
import dev.noughts.kernel.command.SquareChoice;
import dev.noughts.kernel.computer.Computer;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.kernel.search.Budget;
import dev.noughts.log.Era;
import dev.noughts.log.EraEnded;
import dev.noughts.log.EventLog;
import dev.noughts.log.work.Failures;
import dev.noughts.log.work.Worker;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor.DiscardPolicy;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;

/**
 * Chooses and sends the computer's moves, off the saga's thread. Searches get a small pool of their own and share a
 * fixed amount of time, so that large boards delay neither each other nor the quick replies. Games between two levels
 * wait for nobody, and would take all of that, so together they get one thread and the least thought.
 */
@Component
public final class ComputerMoves implements Worker {

    private static final Duration FULL_THOUGHT = Duration.ofMillis(450);
    private static final Duration LEAST_THOUGHT = Duration.ofMillis(10);
    private static final int THINKERS =
            Math.max(1, Math.min(4, Runtime.getRuntime().availableProcessors() / 2));
    private static final int SENDERS = 32;
    private static final int MOST_UNDER_WAY = 10_000;
    private static final int MOST_FOR_SELF_PLAY = 1000;

    private final Games games;
    private final EventLog<?> log;
    private final Failures failures;
    private final InstantSource clock;
    private final Timer replyTime;
    private final Set<Turn> underWay = ConcurrentHashMap.newKeySet();
    private final AtomicInteger awaitingThought = new AtomicInteger();
    private final ExecutorService thinkers = pool("computer-thinker-", THINKERS);
    private final ExecutorService senders = pool("computer-sender-", SENDERS);
    private final ExecutorService selfPlay = pool("computer-self-play-", 1);

    private record Turn(GameId game, int version) {}

    ComputerMoves(Games games, EventLog<?> log, Failures failures, InstantSource clock, MeterRegistry metrics) {
        this.games = games;
        this.log = log;
        this.failures = failures;
        this.clock = clock;
        this.replyTime = metrics.timer("noughts.computer.reply");
    }

    /** As {@link Mover#play}, for a board that was read in this era. */
    void play(ComputerSeat seat, Era era) {
        Turn turn = new Turn(seat.game(), seat.version());
        if (underWay.size() >= (seat.playsBothSides() ? MOST_FOR_SELF_PLAY : MOST_UNDER_WAY) || !underWay.add(turn)) {
            return;
        }
        CompletableFuture<Void> played = seat.playsBothSides()
                ? CompletableFuture.runAsync(() -> send(seat, choose(seat, LEAST_THOUGHT), era), selfPlay)
                : reply(seat, era).thenRun(() -> replyTime.record(since(seat.updatedAt())));
        var unused = played.whenComplete((nothing, failure) -> {
            underWay.remove(turn);
            if (failure != null) {
                report(requireNonNullElse(failure.getCause(), failure));
            }
        });
    }

    private CompletableFuture<Void> reply(ComputerSeat seat, Era era) {
        if (!Computer.needsThought(seat.level(), seat.board().size())) {
            return CompletableFuture.runAsync(() -> send(seat, choose(seat, LEAST_THOUGHT), era), senders);
        }
        awaitingThought.incrementAndGet();
        return CompletableFuture.supplyAsync(() -> choose(seat, timeToThink(seat)), thinkers)
                .thenAcceptAsync(square -> send(seat, square, era), senders);
    }

    // A move that comes while the node is stopping is dropped. It stays owed, so whoever runs next plays it.
    private static ExecutorService pool(String name, int threads) {
        ThreadFactory named = new CustomizableThreadFactory(name);
        return new ThreadPoolExecutor(
                threads, threads, 0, SECONDS, new LinkedBlockingQueue<>(), named, new DiscardPolicy());
    }

    private Duration timeToThink(ComputerSeat seat) {
        Duration share = FULL_THOUGHT.dividedBy(1 + awaitingThought.decrementAndGet() / THINKERS);
        // The saga's row has no place for a clock, and one read is little beside a search.
        Duration onItsClock = games.read(seat.game()).map(this::shareOfClock).orElse(share);
        return Collections.max(List.of(Collections.min(List.of(share, onItsClock)), LEAST_THOUGHT));
    }

    private @Nullable Duration shareOfClock(GameState game) {
        GameClock whole = game.start().clock();
        Instant deadline = game.deadline();
        return whole == null || deadline == null ? null : whole.shareOf(Duration.between(clock.instant(), deadline));
    }

    // Two nodes agree on the time only to a few milliseconds.
    private Duration since(Instant then) {
        return Collections.max(List.of(Duration.ZERO, Duration.between(then, clock.instant())));
    }

    private static int choose(ComputerSeat seat, Duration time) {
        return Computer.move(
                seat.level(), seat.board(), ThreadLocalRandom.current(), Budget.of(time, System::nanoTime));
    }

    private void send(ComputerSeat seat, int square, Era era) {
        ClaimSquare claim =
                new ClaimSquare(seat.game(), seat.level().player(), SquareChoice.of(square), seat.version());
        log.in(era, () -> games.send(claim));
    }

    // A refusal means that the move was made already or the game has ended.
    private void report(Throwable failure) {
        if (!(failure instanceof Refusal || failure instanceof EraEnded || senders.isShutdown())) {
            failures.happened("computer-moves", failure);
        }
    }

    @Override
    public void start() {}

    @Override
    public void stop() {
        thinkers.shutdownNow();
        senders.shutdownNow();
        selfPlay.shutdownNow();
    }
}
