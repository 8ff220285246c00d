package dev.noughts.kernel.tournament.pairing;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.tournament.event.Pairing;
import java.util.ArrayList;
import java.util.List;

/**
 * The circle method. An odd number of players sit in a ring, and each round pairs them across it. Whoever is left
 * over meets the one player outside the ring, or has a bye if there is none.
 */
public final class RoundRobin {
    private RoundRobin() {}

    public static int rounds(int players) {
        return players % 2 == 0 ? players - 1 : players;
    }

    /** Rounds count from 1. Each player opens half of their games, to within one. */
    public static RoundPlan pair(List<PlayerId> draw, int round) {
        int ring = rounds(draw.size());
        int axis = round - 1;
        PlayerId leftOver = draw.get(axis);
        List<Pairing> pairings = new ArrayList<>();
        if (ring < draw.size()) {
            pairings.add(alternating(new Pairing(leftOver, draw.get(ring)), round));
        }
        for (int step = 1; step <= ring / 2; step++) {
            Pairing across = new Pairing(draw.get((axis + step) % ring), draw.get((axis - step + ring) % ring));
            pairings.add(alternating(across, step));
        }
        return new RoundPlan(List.copyOf(pairings), ring < draw.size() ? null : leftOver);
    }

    private static Pairing alternating(Pairing pairing, int turn) {
        return turn % 2 == 1 ? pairing : pairing.reversed();
    }
}
