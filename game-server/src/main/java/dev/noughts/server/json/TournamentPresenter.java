package dev.noughts.server.json;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.tournament.Field;
import dev.noughts.kernel.tournament.TournamentState;
import dev.noughts.kernel.tournament.event.TournamentEvent;
import dev.noughts.log.LogEntry;
import dev.noughts.players.Directory;
import dev.noughts.players.Player;
import dev.noughts.query.tournament.ListTournaments;
import dev.noughts.query.tournament.Summary;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Adds to tournaments what their events do not hold: names. */
@Component
public record TournamentPresenter(Directory directory, EventPresenter events) {
    public record TournamentFrame(EventJson event, TournamentJson tournament) {}

    public TournamentJson show(TournamentState state) {
        return show(List.of(new ListTournaments.Entry(Summary.of(state), state.field())))
                .get(0);
    }

    public List<TournamentJson> show(List<ListTournaments.Entry> tournaments) {
        Map<PlayerId, Player> names = directory.current(tournaments.stream()
                .flatMap(each -> Stream.concat(
                        each.field().entrants().stream(),
                        Stream.ofNullable(each.summary().created().organiser())))
                .collect(toSet()));
        return tournaments.stream()
                .map(each -> TournamentJson.of(
                        each.summary(), names.get(each.summary().created().organiser()), entrants(each.field(), names)))
                .toList();
    }

    /** For streams; see {@link Directory#recent}. */
    public TournamentFrame frame(LogEntry<TournamentEvent> entry, Summary after) {
        PlayerId organiser = after.created().organiser();
        Player named =
                organiser == null ? null : directory.recent(Set.of(organiser)).get(organiser);
        return new TournamentFrame(events.show(entry), TournamentJson.of(after, named, null));
    }

    private static List<TournamentJson.Entrant> entrants(Field field, Map<PlayerId, Player> names) {
        return field.entrants().stream()
                .map(player -> new TournamentJson.Entrant(requireNonNull(names.get(player)), field.hasLeft(player)))
                .toList();
    }
}
