package dev.noughts.query.standing;

import dev.noughts.log.work.Background;
import dev.noughts.log.work.Failures;
import org.springframework.context.annotation.Profile;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Renews the bands soon after a swap or a restore, whichever node or release made it. */
@Component
@Profile(Background.QUERY)
record ScoreBandKeeper(ScoreBands bands, Failures failures) {
    @Scheduled(fixedDelay = 1000)
    void renew() {
        failures.watch("score-bands", bands::renew);
    }
}
