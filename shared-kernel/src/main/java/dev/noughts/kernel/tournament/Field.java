package dev.noughts.kernel.tournament;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.tournament.event.Score;
import dev.noughts.kernel.tournament.event.TournamentEvent.Exit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Who takes part.
 *
 * @param entrants in the order of entry. Whoever leaves before the start is struck off; later they stay in the table
 * @param gone why each has left, before the start or after it
 * @param struckOff a player once for each time that they left before the start
 */
public record Field(List<PlayerId> entrants, Map<PlayerId, Exit> gone, List<PlayerId> struckOff) {
    static final Field EMPTY = new Field(List.of(), Map.of(), List.of());

    public boolean hasLeft(PlayerId player) {
        return gone.containsKey(player);
    }

    public boolean isIn(PlayerId player) {
        return !hasLeft(player) && entrants.contains(player);
    }

    /** Those who have not left. */
    public List<PlayerId> active() {
        return entrants.stream().filter(player -> !hasLeft(player)).toList();
    }

    /** How a game that is not yet scheduled is scored instead, if either of its players has left. */
    public Optional<Score> forfeit(Fixture fixture) {
        if (hasLeft(fixture.x())) {
            return Optional.of(hasLeft(fixture.o()) ? Score.BOTH_LOST : Score.O);
        }
        return hasLeft(fixture.o()) ? Optional.of(Score.X) : Optional.empty();
    }

    Field enter(PlayerId player) {
        Map<PlayerId, Exit> others = new HashMap<>(gone);
        others.remove(player);
        return new Field(plus(entrants, player), Map.copyOf(others), struckOff);
    }

    Field leave(PlayerId player, Exit reason, boolean started) {
        Map<PlayerId, Exit> all = new HashMap<>(gone);
        // Before the start, only a removal keeps a player out.
        if (started || reason == Exit.REMOVED) {
            all.put(player, reason);
        }
        if (started) {
            return new Field(entrants, Map.copyOf(all), struckOff);
        }
        List<PlayerId> others =
                entrants.stream().filter(other -> !other.equals(player)).toList();
        return new Field(others, Map.copyOf(all), plus(struckOff, player));
    }

    private static List<PlayerId> plus(List<PlayerId> players, PlayerId player) {
        return Stream.concat(players.stream(), Stream.of(player)).toList();
    }
}
