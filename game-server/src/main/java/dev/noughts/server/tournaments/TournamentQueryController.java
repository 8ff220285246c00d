package dev.noughts.server.tournaments;

import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.kernel.tournament.TournamentStatus;
import dev.noughts.query.bus.Queries;
import dev.noughts.query.tournament.FindTournament;
import dev.noughts.query.tournament.ListTournamentEvents;
import dev.noughts.query.tournament.ListTournaments;
import dev.noughts.server.json.EventJson;
import dev.noughts.server.json.EventPresenter;
import dev.noughts.server.json.TournamentJson;
import dev.noughts.server.json.TournamentPresenter;
import dev.noughts.server.live.Waits;
import dev.noughts.server.request.Cursors;
import dev.noughts.server.request.Parameters;
import dev.noughts.server.request.Values;
import dev.noughts.server.security.Caller;
import dev.noughts.server.web.Api;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** Listing and reading tournaments. */
@RestController
@RequestMapping(Api.ROOT + "/tournaments")
record TournamentQueryController(Queries queries, TournamentPresenter presenter, EventPresenter events, Waits waits) {
    private static final Cursors CURSORS = new Cursors("tournaments");
    private static final int MOST_EVENTS = 1000;

    record TournamentPage(
            List<TournamentJson> tournaments, @Nullable String next) {}

    record TournamentLog(String tournamentId, List<EventJson> events, boolean more) {}

    @GetMapping
    TournamentPage list(Parameters parameters) {
        ListTournaments.Page page = queries.ask(new ListTournaments(
                parameters.word("status", TournamentStatus.class).orElse(null),
                CURSORS.read(parameters).map(Cursors.Place::key).orElse(null),
                parameters.limit()));
        Long next = page.next();
        return new TournamentPage(presenter.show(page.tournaments()), next == null ? null : CURSORS.write(next, ""));
    }

    @GetMapping("/{id}")
    Object tournament(@PathVariable String id, Parameters parameters) {
        FindTournament find =
                new FindTournament(Values.tournamentId(id), parameters.after().orElse(0));
        try (Waits.Wait wait =
                waits.admit(parameters, Caller.present().map(Caller::id).orElse(null))) {
            return wait.until(() -> queries.ask(find), find.seen(), presenter::show);
        }
    }

    @GetMapping("/{id}/events")
    TournamentLog log(@PathVariable String id, Parameters parameters) {
        int after = parameters.after().orElse(0);
        TournamentId tournament =
                queries.ask(new FindTournament(Values.tournamentId(id), after)).id();
        ListTournamentEvents.Page page = queries.ask(new ListTournamentEvents(tournament, after, MOST_EVENTS));
        return new TournamentLog(
                tournament.toString(), page.entries().stream().map(events::show).toList(), page.more());
    }
}
