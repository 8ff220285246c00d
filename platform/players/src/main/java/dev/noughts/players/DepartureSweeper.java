package dev.noughts.players;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.log.EventLog;
import dev.noughts.log.work.Background;
import dev.noughts.log.work.Failures;
import java.time.Duration;
import org.springframework.context.annotation.Profile;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Finishes the deletions that are noted. */
@Component
@Profile(Background.COMMAND)
record DepartureSweeper(Departures departures, Directory directory, EventLog<?> log, Failures failures) {
    private static final int PLAYERS_PER_ROUND = 100;
    // Until then another node may trust the token, and let it begin a game.
    private static final Duration LAST_LOOK = Tokens.TRUSTED_FOR.plusSeconds(1);

    @Scheduled(fixedDelay = 500)
    void sweep() {
        failures.watch("departures", () -> {
            for (PlayerId player : departures.noted(LAST_LOOK, PLAYERS_PER_ROUND)) {
                // A restore can bring the account back and leave the note.
                // The note outlasts a failover that undoes the work.
                if (!directory.hasLeft(player) || log.durably(() -> departures.takeTurn(player))) {
                    departures.dropNote(player);
                }
            }
        });
    }
}
