package dev.noughts.query.tournament;

import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.kernel.tournament.event.TournamentEvent;
import dev.noughts.log.LogEntry;
import dev.noughts.query.bus.Query;
import java.util.List;

/** A tournament's next events after a version. */
public record ListTournamentEvents(TournamentId id, int after, int limit) implements Query<ListTournamentEvents.Page> {
    public record Page(List<LogEntry<TournamentEvent>> entries, boolean more) {}
}
