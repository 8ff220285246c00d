package dev.noughts.query.upkeep;

import dev.noughts.log.EventLog;
import dev.noughts.log.work.Background;
import java.util.List;
import java.util.Optional;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/** A {@link Rebuild} for each view. Each goes at its own pace, so that one that fails holds up no other. */
@Component
public final class Rebuilds {
    private final List<Rebuild> rebuilds;
    private final EventLog<?> log;

    Rebuilds(Upkeep store) {
        this.log = store.log();
        this.rebuilds = store.views().all().stream()
                .map(view -> new Rebuild(view, store))
                .toList();
    }

    public void request() {
        rebuilds.forEach(Rebuild::request);
        log.confirm();
    }

    /** How many events the slowest has done; empty when none runs. */
    public Optional<Long> progress() {
        return rebuilds.stream().flatMap(rebuild -> rebuild.progress().stream()).min(Long::compare);
    }

    public Optional<String> failure() {
        return rebuilds.stream()
                .flatMap(rebuild -> rebuild.loop().failure().stream())
                .findFirst();
    }

    @Bean
    Background rebuilding() {
        return new Background(
                Background.QUERY, rebuilds.stream().map(Rebuild::loop).toList());
    }
}
