package dev.noughts.faults.check;

import dev.noughts.faults.evidence.Line;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiPredicate;

/** Tables of players' tallies and ratings. A line that has no game left is not shown, but keeps its rating. */
final class Ledger {
    private final Map<Place, Line> lines = new HashMap<>();
    private final Map<Place, Glicko> ratings = new HashMap<>();

    /** One player's line of one table. */
    record Place(String table, String player) {}

    /** Adds a result, or with {@code times} at -1 takes it out. */
    void tally(Place place, double points, int times) {
        Line before = lines.getOrDefault(place, new Line(place.player(), 0, 0, 0, 0, 0));
        lines.put(
                place,
                new Line(
                        place.player(),
                        before.wins() + (points == 1 ? times : 0),
                        before.ties() + (points == 0.5 ? times : 0),
                        before.losses() + (points == 0 ? times : 0),
                        0,
                        0));
    }

    /** Gives X's change and O's. */
    List<Change> rate(Place x, Place o, double forX) {
        Glicko oldX = rating(x);
        Glicko oldO = rating(o);
        return List.of(rate(x, oldO, forX), rate(o, oldX, 1 - forX));
    }

    private Change rate(Place place, Glicko opponent, double points) {
        Glicko before = rating(place);
        Glicko after = before.after(List.of(new Glicko.Score(opponent, points)));
        ratings.put(place, after);
        return new Change(place, before.rating(), after.rating());
    }

    void lower(Place place, int points) {
        Glicko before = rating(place);
        ratings.put(place, new Glicko(before.rating() - points, before.deviation(), before.volatility()));
    }

    /** By table, then by player. */
    Map<String, Map<String, Line>> tables(BiPredicate<String, String> lists) {
        Map<String, Map<String, Line>> tables = new TreeMap<>();
        lines.forEach((place, line) -> {
            if (!line.isBlank() && lists.test(place.table(), place.player())) {
                Glicko rating = rating(place);
                Line rated = new Line(
                        line.player(), line.wins(), line.ties(), line.losses(), rating.rating(), rating.deviation());
                tables.computeIfAbsent(place.table(), absent -> new TreeMap<>()).put(place.player(), rated);
            }
        });
        return tables;
    }

    private Glicko rating(Place place) {
        return ratings.getOrDefault(place, Glicko.START);
    }
}
