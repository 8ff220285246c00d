package dev.noughts.faults.check;

import dev.noughts.faults.evidence.Bout;
import dev.noughts.faults.evidence.Placed;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** Counts a tournament's standings. A Swiss bye is worth {@code winsForABye}, and any other nothing. */
record Crosstable(boolean swiss, int winsForABye, List<Bout> bouts, List<String> byes, Collection<String> voided) {
    /** Equals stand in the order of entry. */
    List<Placed> standings(List<String> entrants, Set<String> gone) {
        Comparator<String> order = Comparator.comparingDouble(this::points).thenComparingDouble(this::tieBreak);
        return entrants.stream()
                .map(player -> new Placed(
                        1
                                + (int) entrants.stream()
                                        .filter(other -> order.compare(other, player) > 0)
                                        .count(),
                        player,
                        points(player),
                        tieBreak(player),
                        wins(player),
                        count(player, 0.5),
                        count(player, 0),
                        gone.contains(player)))
                .sorted(Comparator.comparingInt(Placed::rank))
                .toList();
    }

    double points(String player) {
        return wins(player) + count(player, 0.5) / 2.0;
    }

    /** Buchholz counts an opponent once, however many games they played. Sonneborn-Berger weighs each game. */
    private double tieBreak(String player) {
        return swiss
                ? bouts.stream()
                        .filter(bout -> bout.isScored() && bout.seats(player))
                        .map(bout -> bout.opponentOf(player))
                        .distinct()
                        .mapToDouble(this::points)
                        .sum()
                : counted(player).stream()
                        .mapToDouble(bout -> worth(bout, player) * points(bout.opponentOf(player)))
                        .sum();
    }

    private int wins(String player) {
        return count(player, 1) + (swiss ? winsForABye * Collections.frequency(byes, player) : 0);
    }

    private int count(String player, double worth) {
        return (int) counted(player).stream()
                .filter(bout -> worth(bout, player) == worth)
                .count();
    }

    private List<Bout> counted(String player) {
        return bouts.stream()
                .filter(bout -> bout.isScored() && bout.seats(player))
                .filter(bout -> !bout.result().equals("aborted") && !voided.contains(bout.game()))
                .toList();
    }

    private static double worth(Bout bout, String player) {
        if (bout.result().equals("tie")) {
            return 0.5;
        }
        return bout.result().equals(bout.x().equals(player) ? "X" : "O") ? 1 : 0;
    }
}
