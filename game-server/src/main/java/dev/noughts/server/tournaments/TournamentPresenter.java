package dev.noughts.server.tournaments;

import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.tournament.Field;
import dev.noughts.kernel.tournament.TournamentState;
import dev.noughts.players.Directory;
import dev.noughts.players.Player;
import dev.noughts.server.tournaments.TournamentJson.Entrant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Adds to tournaments what their events do not hold: names. */
@Component
public record TournamentPresenter(Directory directory) {

    public TournamentJson show(TournamentState state) {
        Field field = state.field();
        Set<PlayerId> everyone = new HashSet<>(field.entrants());
        Optional.ofNullable(state.created().organiser()).ifPresent(everyone::add);
        Map<PlayerId, Player> names = directory.current(everyone);
        List<Entrant> players = field.entrants().stream()
                .map(player -> new Entrant(requireNonNull(names.get(player)), field.hasLeft(player)))
                .toList();
        return TournamentJson.of(state, names.get(state.created().organiser()), players);
    }
}
