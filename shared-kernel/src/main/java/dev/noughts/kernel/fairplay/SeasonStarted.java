package dev.noughts.kernel.fairplay;

import java.time.Instant;
import java.util.UUID;

/** Ends the season before. Season 1 begins with the log, and has no event. */
public record SeasonStarted(int number, Instant at, String name, Attribution by) implements FairPlayEvent {

    @Override
    public UUID stream() {
        return StreamIds.ofSeason(number);
    }
}
