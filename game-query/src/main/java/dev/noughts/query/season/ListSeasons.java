package dev.noughts.query.season;

import dev.noughts.query.bus.Query;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every season, oldest first. The first begins with the log, or {@code now} while that is empty. */
public record ListSeasons(Instant now) implements Query<ListSeasons.All> {

    public record Entry(
            int number,
            String name,
            Instant startedAt,
            @Nullable Instant endedAt) {}

    public record All(List<Entry> seasons) {}
}
