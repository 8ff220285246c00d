package dev.noughts.server.live;

import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.kernel.tournament.TournamentState;
import dev.noughts.kernel.tournament.event.TournamentEvent;
import dev.noughts.kernel.tournament.event.TournamentEvent.RoundStarted;
import dev.noughts.kernel.tournament.event.TournamentEvent.TournamentStarted;
import dev.noughts.log.LogEntry;
import dev.noughts.query.bus.Queries;
import dev.noughts.query.tournament.FindSummary;
import dev.noughts.query.tournament.FindTournament;
import dev.noughts.query.tournament.ListTournamentEvents;
import dev.noughts.query.tournament.Summary;
import dev.noughts.server.json.TournamentPresenter;
import org.jspecify.annotations.Nullable;

/** A tournament's events after a version, each with how far the tournament has come. */
final class TournamentScript implements Script<LogEntry<TournamentEvent>> {
    private static final int PAGE = 200;
    private static final int EVENT_BYTES = 300;
    private static final int PLAYER_BYTES = 100;

    private final Queries queries;
    private final TournamentPresenter presenter;
    private final TournamentId tournament;
    private @Nullable Summary taken;

    /** Refuses a tournament that does not exist, or has not reached that version. */
    TournamentScript(Queries queries, TournamentPresenter presenter, TournamentId tournament, int after) {
        this.queries = queries;
        this.presenter = presenter;
        this.tournament = tournament;
        TournamentState now = queries.ask(new FindTournament(tournament, after));
        if (after > 0) {
            taken = after == now.version() ? Summary.of(now) : queries.ask(new FindSummary(tournament, after));
        }
    }

    /** An event's heap at most. */
    static long bytesOf(LogEntry<TournamentEvent> entry) {
        if (entry.event() instanceof RoundStarted round) {
            return EVENT_BYTES + 2L * PLAYER_BYTES * round.pairings().size();
        }
        return EVENT_BYTES
                + (entry.event() instanceof TournamentStarted start
                        ? (long) PLAYER_BYTES * start.draw().size()
                        : 0);
    }

    @Override
    public Page read() {
        ListTournamentEvents.Page page = queries.ask(new ListTournamentEvents(tournament, version(), PAGE));
        long bytes =
                page.entries().stream().mapToLong(TournamentScript::bytesOf).sum();
        return new Page(page.entries().stream().map(this::take).iterator(), bytes, !page.more());
    }

    @Override
    public @Nullable Message live(LogEntry<TournamentEvent> entry) {
        return entry.version() > version() ? take(entry) : null;
    }

    @Override
    public boolean isComplete() {
        return taken != null && taken.isOver();
    }

    private int version() {
        return taken == null ? 0 : taken.version();
    }

    private Message take(LogEntry<TournamentEvent> entry) {
        taken = Summary.after(taken, entry);
        return new Message(entry.version(), presenter.frame(entry, taken));
    }
}
