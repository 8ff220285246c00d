package dev.noughts.command.season;

import dev.noughts.kernel.command.Titles;
import dev.noughts.kernel.fairplay.Attribution;
import dev.noughts.kernel.fairplay.SeasonStarted;
import org.jspecify.annotations.Nullable;

/** Ends the current season and starts the next, which is named by its number unless it has a name. */
public record StartSeason(@Nullable String name, Attribution by) {
    /** {@code isNew} is false for a repeat. */
    public record Started(SeasonStarted season, boolean isNew) {}

    public StartSeason {
        if (name != null) {
            Titles.check(name);
        }
    }
}
