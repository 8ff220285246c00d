package dev.noughts.command.clock;

import dev.noughts.command.game.Games;
import dev.noughts.kernel.command.ExpireGame;
import dev.noughts.kernel.event.IllegalEvent;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.rules.Expiry;
import dev.noughts.log.Era;
import dev.noughts.log.EventLog;
import dev.noughts.log.UnreadableEvent;
import dev.noughts.log.work.Background;
import dev.noughts.log.work.Failures;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.springframework.context.annotation.Profile;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;

/** Asks each game whose time may be up to expire. Every command node does so; the log lets only one of them succeed. */
@Component
@Profile(Background.COMMAND)
final class Timekeeper implements AutoCloseable {

    private static final Duration AFTER_DAMAGE = Duration.ofHours(1);
    private static final int GAMES_PER_ROUND = 64;

    private final OpenGames openGames;
    private final Games games;
    private final EventLog<?> log;
    private final Uptime uptime;
    private final InstantSource clock;
    private final Failures failures;

    // Several at once, so that their appends share commits.
    private final ExecutorService senders = Executors.newFixedThreadPool(8, new CustomizableThreadFactory("timeout-"));

    Timekeeper(
            OpenGames openGames, Games games, EventLog<?> log, Uptime uptime, InstantSource clock, Failures failures) {
        this.openGames = openGames;
        this.games = games;
        this.log = log;
        this.uptime = uptime;
        this.clock = clock;
        this.failures = failures;
    }

    @Scheduled(fixedDelay = 200)
    void tick() {
        failures.watch("timekeeper", this::sweep);
    }

    private void sweep() throws InterruptedException, ExecutionException {
        List<OpenGames.Due> round;
        do {
            // The uptime of one era must not end the games of the next.
            Era era = log.era();
            Instant now = clock.instant();
            Duration up = uptime.beat();
            round = openGames.due(now, GAMES_PER_ROUND);
            List<Callable<Object>> looks = round.stream()
                    .map(due -> Executors.callable(() -> look(due, now, era, up)))
                    .toList();
            for (Future<Object> look : senders.invokeAll(looks)) {
                look.get();
            }
        } while (round.size() == GAMES_PER_ROUND);
    }

    private void look(OpenGames.Due due, Instant now, Era era, Duration up) {
        try {
            GameState game = games.read(due.game())
                    .orElseThrow(() -> new IllegalEvent("The log does not have it. A rebuild mends that."));
            // The uptime holds as of `now`. A deadline that has passed since may have passed in an outage.
            if (!now.isBefore(Expiry.dueAt(game))) {
                ExpireGame expire = new ExpireGame(due.game(), up);
                game = log.in(era, () -> games.send(expire)).game();
            }
            // A finished game's row is about to be deleted.
            openGames.postpone(due, game.isOver() ? now.plusSeconds(60) : nextLook(game, now, up));
        } catch (IllegalEvent | UnreadableEvent e) {
            failures.happened(
                    "expiry", new IllegalStateException("Game " + due.game() + " cannot expire. " + e.getMessage(), e));
            openGames.postpone(due, now.plus(AFTER_DAMAGE));
        }
    }

    private static Instant nextLook(GameState game, Instant now, Duration up) {
        if (Expiry.waitsForComputer(game) && !now.isBefore(Expiry.dueAt(game))) {
            // It cannot expire until the computer has moved. The other side then has a whole move's time, unless that
            // move sets the deadline itself.
            return now.plus(Expiry.timePerMove(game.start()));
        }
        Instant graceEnds = now.plus(Expiry.grace(game)).minus(up);
        return Collections.max(List.of(Expiry.dueAt(game), graceEnds, now.plusMillis(1)));
    }

    @Override
    public void close() {
        senders.shutdownNow();
    }
}
