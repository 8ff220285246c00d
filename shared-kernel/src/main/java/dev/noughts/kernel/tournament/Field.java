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
 */
public record Field(List<PlayerId> entrants, Map<PlayerId, Exit> gone) {
    static final Field EMPTY = new Field(List.of(), Map.of());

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
        return new Field(Stream.concat(entrants.stream(), Stream.of(player)).toList(), Map.copyOf(others));
    }

    Field leave(PlayerId player, Exit reason, boolean started) {
        Map<PlayerId, Exit> all = new HashMap<>(gone);
        // Before the start, only a removal has to be remembered.
        if (started || reason == Exit.REMOVED) {
            all.put(player, reason);
        }
        return new Field(
                started
                        ? entrants
                        : entrants.stream()
                                .filter(other -> !other.equals(player))
                                .toList(),
                Map.copyOf(all));
    }
}
