package dev.noughts.command.tournament;

import static dev.noughts.kernel.refusal.RefusalCode.GAME_OVER;
import static dev.noughts.kernel.refusal.RefusalCode.TOURNAMENT_OVER;

import dev.noughts.command.bus.Commands;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.log.Era;
import dev.noughts.log.EraEnded;
import dev.noughts.log.EventLog;
import dev.noughts.log.StreamMoved;
import dev.noughts.log.work.Background;
import dev.noughts.log.work.Failures;
import dev.noughts.log.work.Loop;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.springframework.context.annotation.Bean;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;

/** Sends the commands that the sagas owe, outside their transaction, until each has had its effect. */
@Component
final class Steward implements AutoCloseable {
    private static final Duration UNTIL_NEXT_TRY = Duration.ofMillis(500);

    private final TournamentSagas sagas;
    private final Commands commands;
    private final EventLog<?> log;
    private final Failures failures;
    // Several at once, so that a round's games share commits.
    private final ExecutorService senders = Executors.newFixedThreadPool(8, new CustomizableThreadFactory("steward-"));

    Steward(TournamentSagas sagas, Commands commands, EventLog<?> log, Failures failures) {
        this.sagas = sagas;
        this.commands = commands;
        this.log = log;
        this.failures = failures;
    }

    @Bean
    Background stewarding() {
        return new Background(
                Background.COMMAND, List.of(new Loop("tournament-steward", Duration.ZERO, failures, this::sendOwed)));
    }

    private void sendOwed() throws InterruptedException, ExecutionException {
        sagas.awaitChange(UNTIL_NEXT_TRY);
        Era era = log.era();
        List<Callable<Object>> owed = sagas.owedCommands().stream()
                .map(command -> Executors.callable(() -> send(command, era)))
                .toList();
        for (Future<Object> sent : senders.invokeAll(owed)) {
            sent.get();
        }
    }

    /** One that fails stays owed, and holds up no other. */
    private void send(Object command, Era era) {
        try {
            log.in(era, () -> commands.send(command, Object.class));
        } catch (RuntimeException e) {
            if (!isOutOfDate(e) && !Thread.currentThread().isInterrupted()) {
                failures.happened("tournament-commands", e);
            }
        }
    }

    /** The log has moved on, and the saga is about to hear how. */
    private static boolean isOutOfDate(RuntimeException failure) {
        return failure instanceof StreamMoved
                || failure instanceof EraEnded
                || (failure instanceof Refusal refusal
                        && (refusal.code() == GAME_OVER || refusal.code() == TOURNAMENT_OVER));
    }

    @Override
    public void close() {
        senders.shutdownNow();
    }
}
