package dev.noughts.command.computer;

import dev.noughts.log.Era;
import dev.noughts.log.EventLog;
import dev.noughts.log.work.Background;
import dev.noughts.log.work.Failures;
import java.time.Duration;
import java.time.InstantSource;
import org.springframework.context.annotation.Profile;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Asks again for the moves that sagas are still owed, as after a crash. */
@Component
@Profile(Background.COMMAND)
record Reminders(SagaTable table, ComputerMoves moves, EventLog<?> log, InstantSource clock, Failures failures) {
    private static final Duration OVERDUE = Duration.ofSeconds(1);
    private static final int PER_ROUND = 1000;

    @Scheduled(fixedDelay = 500)
    void remind() {
        failures.watch("computer-reminders", () -> {
            Era era = log.era();
            table.owedBefore(clock.instant().minus(OVERDUE), PER_ROUND).forEach(seat -> moves.play(seat, era));
        });
    }
}
