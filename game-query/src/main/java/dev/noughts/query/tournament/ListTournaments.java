package dev.noughts.query.tournament;

import dev.noughts.kernel.tournament.Field;
import dev.noughts.kernel.tournament.TournamentStatus;
import dev.noughts.query.bus.Query;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tournaments, newest first, from {@code before} a position in the log. A page of large ones is cut short. */
public record ListTournaments(
        @Nullable TournamentStatus status, @Nullable Long before, int limit) implements Query<ListTournaments.Page> {
    public record Entry(Summary summary, Field field) {}

    public record Page(List<Entry> tournaments, @Nullable Long next) {}
}
