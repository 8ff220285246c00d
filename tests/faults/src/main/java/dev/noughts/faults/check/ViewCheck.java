package dev.noughts.faults.check;

import static dev.noughts.faults.check.Finding.Promise.VIEWS_EQUAL_A_RECOUNT;

import dev.noughts.faults.evidence.Checkpoint;
import dev.noughts.faults.evidence.Event;
import dev.noughts.faults.evidence.Evidence;
import dev.noughts.faults.evidence.GameView;
import dev.noughts.faults.evidence.Line;
import dev.noughts.faults.evidence.Ranked;
import dev.noughts.faults.evidence.Views;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Compares the views with a recount: the tables at each checkpoint, and what the API serves at the end. */
final class ViewCheck {
    // The service finds volatilities only to within a millionth, as Glickman suggests.
    private static final double STORED = 0.02;
    private static final double ROUNDED = 0.5 + STORED;
    private static final double ESTABLISHED_DEVIATION = 110;

    private final Map<String, Referee> games;
    private final List<Finding> findings;
    private final Recount recount = new Recount();
    private int counted;

    ViewCheck(Map<String, Referee> games, List<Finding> findings) {
        this.games = games;
        this.findings = findings;
    }

    void check(Evidence evidence) {
        for (Checkpoint checkpoint : evidence.history().checkpoints()) {
            String when = "At position " + checkpoint.position() + ", ";
            countUpTo(evidence.log(), checkpoint.position());
            expect(when + "the events in games", (long) checkpoint.position(), checkpoint.eventsInGames());
            compare(when, recount.boards(), checkpoint.boards(), STORED);
        }
        countUpTo(evidence.log(), evidence.log().size());
        Views views = evidence.views();
        compareGames(views.games());
        compare("Head to head, ", recount.versus(), views.versus(), 0);
        Map<String, List<Line>> served = new TreeMap<>();
        views.boards().forEach((board, entries) -> {
            served.put(board, entries.stream().map(Ranked::line).toList());
            compareRanks(board, entries);
        });
        compare("At the end, ", recount.boards(), served, ROUNDED);
    }

    private void countUpTo(List<Event> log, int position) {
        for (; counted < Math.min(position, log.size()); counted++) {
            Event event = log.get(counted);
            Referee game = games.get(event.game());
            if (game != null && game.now().hasResult() && game.last().equals(event)) {
                recount.add(game);
            }
        }
    }

    private void compareGames(List<GameView> listed) {
        List<GameView> newestFirst = new ArrayList<>();
        // A link that nobody has followed yet is listed for its host alone.
        games.values().stream()
                .filter(game -> !(game.start().text("opponent").equals("link")
                        && game.now().status().equals("waiting")))
                .forEach(game -> newestFirst.add(game.now()));
        Collections.reverse(newestFirst);
        expect("The number of games", newestFirst.size(), listed.size());
        for (int i = 0; i < Math.min(listed.size(), newestFirst.size()); i++) {
            expect("Entry " + i + " of the list of games", newestFirst.get(i), listed.get(i));
        }
    }

    private void compare(
            String when, Map<String, Map<String, Line>> recounted, Map<String, List<Line>> found, double margin) {
        expect(when + "the tables", recounted.keySet(), found.keySet());
        recounted.forEach((table, due) -> {
            List<Line> lines = found.getOrDefault(table, List.of());
            expect(
                    when + "who is on " + table,
                    List.copyOf(due.keySet()),
                    lines.stream().map(Line::player).sorted().toList());
            for (Line line : lines) {
                Line right = due.getOrDefault(line.player(), line);
                double off = Math.max(
                        Math.abs(right.rating() - line.rating()), Math.abs(right.deviation() - line.deviation()));
                if (!right.tally().equals(line.tally()) || (isRated(table) && off > margin)) {
                    expect(when + "a line of " + table, right, line);
                }
            }
        });
    }

    private void compareRanks(String board, List<Ranked> entries) {
        Comparator<Ranked> order = isRated(board)
                ? Comparator.<Ranked, Boolean>comparing(entry -> !entry.provisional())
                        .thenComparingDouble(entry -> entry.line().rating())
                : Comparator.<Ranked>comparingInt(entry -> entry.line().wins())
                        .thenComparingInt(entry -> entry.line().ties());
        List<Integer> ranks = entries.stream().map(Ranked::rank).toList();
        expect("The order of " + board, ranks.stream().sorted().toList(), ranks);
        for (Ranked entry : entries) {
            long above = entries.stream()
                    .filter(other -> order.compare(other, entry) > 0)
                    .count();
            expect("On " + board + ", the rank of " + entry.line(), (int) above + 1, entry.rank());
            Line right = recount.boards()
                    .getOrDefault(board, Map.of())
                    .get(entry.line().player());
            if (isRated(board) && right != null && Math.abs(right.deviation() - ESTABLISHED_DEVIATION) > STORED) {
                expect(
                        "Whether " + right + " is provisional",
                        right.deviation() > ESTABLISHED_DEVIATION,
                        entry.provisional());
            }
        }
    }

    private static boolean isRated(String board) {
        return board.startsWith("rating:");
    }

    private <T> void expect(String what, T right, T found) {
        if (!right.equals(found)) {
            findings.add(new Finding(VIEWS_EQUAL_A_RECOUNT, what + " should be " + right + ", not " + found));
        }
    }
}
