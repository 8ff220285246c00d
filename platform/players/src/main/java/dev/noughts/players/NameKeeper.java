package dev.noughts.players;

import dev.noughts.log.work.Background;
import dev.noughts.log.work.Failures;
import dev.noughts.log.work.Loop;
import java.time.Duration;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/** Reads the looks of names that came without them, and erases what a lifted ban has kept. */
@Component
final class NameKeeper {
    private final LookIndex looks;
    private final BannedRemains remains;
    private String checkedTo = "";

    NameKeeper(LookIndex looks, BannedRemains remains) {
        this.looks = looks;
        this.remains = remains;
    }

    @Bean
    Background keepingNames(Failures failures) {
        return new Background(
                Background.COMMAND, List.of(new Loop("names", Duration.ofMillis(500), failures, this::round)));
    }

    private void round() {
        do {
            checkedTo = remains.eraseLifted(checkedTo);
        } while (looks.readSome() && !Thread.currentThread().isInterrupted());
    }
}
