package dev.noughts.command.season;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.noughts.kernel.fairplay.SeasonStarted;
import java.time.InstantSource;
import java.util.UUID;
import org.axonframework.commandhandling.CommandHandler;
import org.axonframework.eventsourcing.EventSourcingHandler;
import org.axonframework.modelling.command.AggregateCreationPolicy;
import org.axonframework.modelling.command.AggregateIdentifier;
import org.axonframework.modelling.command.AggregateLifecycle;
import org.axonframework.modelling.command.CreationPolicy;
import org.jspecify.annotations.Nullable;

/** The aggregate of one season. All that happens to it is its start. */
final class Season {

    @AggregateIdentifier
    private @Nullable UUID id;

    private @Nullable SeasonStarted start;

    record Open(int number, StartSeason request) {}

    @CommandHandler
    @CreationPolicy(AggregateCreationPolicy.ALWAYS)
    StartSeason.Started handle(Open command, InstantSource clock) {
        StartSeason request = command.request();
        String name = requireNonNullElse(request.name(), "Season " + command.number());
        AggregateLifecycle.apply(new SeasonStarted(command.number(), clock.instant(), name, request.by()));
        return started(true);
    }

    @EventSourcingHandler
    void on(SeasonStarted event) {
        id = event.stream();
        start = event;
    }

    StartSeason.Started started(boolean isNew) {
        return new StartSeason.Started(requireNonNull(start), isNew);
    }

    @Override
    public String toString() {
        return "Season " + id;
    }
}
