package dev.noughts.kernel.tournament.pairing;

import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.tournament.Placing;
import dev.noughts.kernel.tournament.Placings;
import dev.noughts.kernel.tournament.Round;
import dev.noughts.kernel.tournament.TournamentState;
import dev.noughts.kernel.tournament.event.Pairing;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A player of a Swiss, and what their rounds so far mean for the next. */
final class Contender {
    static final int WORST_CLASH = 4;
    private static final int BALANCE_LIMIT = 2;

    private final PlayerId player;
    private final int halfPoints;
    private final Set<PlayerId> met = new HashSet<>();
    private boolean hadBye;
    // A round counts 1 for whoever opened it, and -1 for the other.
    private int balance;
    private int latest;

    private Contender(Placing placing) {
        this.player = placing.player();
        this.halfPoints = (int) (2 * placing.points());
    }

    /** Those who have not left, by their points as played, and then by the draw. */
    static List<Contender> ranked(TournamentState state) {
        Map<PlayerId, Contender> all = new HashMap<>();
        Placings.of(state, Set.of()).forEach(placing -> all.put(placing.player(), new Contender(placing)));
        // Where a pairing plays twice, each opens once.
        int side = state.terms().games() == 1 ? 1 : 0;
        for (Round round : state.rounds()) {
            for (Pairing pairing : round.pairings()) {
                requireNonNull(all.get(pairing.opener())).played(pairing.other(), side);
                requireNonNull(all.get(pairing.other())).played(pairing.opener(), -side);
            }
            if (round.bye() != null) {
                requireNonNull(all.get(round.bye())).hadBye = true;
            }
        }
        return state.draw().stream()
                .filter(player -> !state.field().hasLeft(player))
                .map(player -> requireNonNull(all.get(player)))
                .sorted(Comparator.comparingInt(Contender::halfPoints).reversed())
                .toList();
    }

    PlayerId player() {
        return player;
    }

    int halfPoints() {
        return halfPoints;
    }

    boolean hadBye() {
        return hadBye;
    }

    boolean hasMet(Contender other) {
        return met.contains(other.player);
    }

    /** Whoever has opened less opens, or else whoever did not open last. With nothing to choose, the lower does. */
    Pairing against(Contender lower) {
        return lean() < lower.lean() ? new Pairing(player, lower.player) : new Pairing(lower.player, player);
    }

    /** Nothing if both can have the side that they are due. Otherwise more, the more uneven it leaves one of them. */
    int clashWith(Contender other) {
        if (lean() * other.lean() <= 0) {
            return 0;
        }
        return balance == 0 || other.balance == 0 ? 1 : WORST_CLASH;
    }

    /** Whether they have opened, or not opened, as many games more as anyone should. */
    boolean isAtLimit() {
        return Math.abs(balance) >= BALANCE_LIMIT;
    }

    /** Whether one of the two would have to go past that limit. */
    boolean sharesLimitWith(Contender other) {
        return isAtLimit() && other.isAtLimit() && balance * other.balance > 0;
    }

    /** Negative for someone who is due to open. The latest round only decides between equal balances. */
    private int lean() {
        return 3 * balance + latest;
    }

    private void played(PlayerId opponent, int side) {
        met.add(opponent);
        balance += side;
        latest = side;
    }
}
