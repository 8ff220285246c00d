package dev.noughts.command.season;

import static dev.noughts.kernel.refusal.RefusalCode.NOT_FOUND;

import dev.noughts.command.bus.AggregateType;
import dev.noughts.command.bus.Commands;
import dev.noughts.command.bus.NumberedStreams;
import dev.noughts.kernel.fairplay.SeasonStarted;
import dev.noughts.kernel.fairplay.StreamIds;
import dev.noughts.log.EventLog;
import dev.noughts.log.StreamMoved;
import org.axonframework.commandhandling.CommandHandler;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/** Introduces the {@link Season} aggregate to the bus, and numbers the next one. */
@Component
record Seasons(Commands commands, EventLog<?> log) implements Commands.Handlers {

    @Bean
    static AggregateType<Season> seasonType() {
        return new AggregateType<>(
                Season.class,
                SeasonStarted.class,
                command -> StreamIds.ofSeason(((Season.Open) command).number()),
                id -> NOT_FOUND.because("There is no such season."),
                season -> season.started(false),
                season -> true);
    }

    @CommandHandler
    StartSeason.Started handle(StartSeason request) {
        // Season 1 has no stream.
        for (long current = new NumberedStreams(log, StreamIds::ofSeason).last(1); ; current++) {
            try {
                return commands.send(new Season.Open((int) current + 1, request), StartSeason.Started.class);
            } catch (StreamMoved startedByAnother) {
                // This one comes after it.
            }
        }
    }
}
