package dev.noughts.faults.check;

import static dev.noughts.faults.check.Finding.Promise.VIEWS_EQUAL_A_RECOUNT;
import static dev.noughts.faults.evidence.Boards.isRated;

import dev.noughts.faults.evidence.Aftermath;
import dev.noughts.faults.evidence.Boards;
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
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Compares the views with a recount: the tables at each checkpoint, and what the API serves at the end. */
final class ViewCheck {
    private static final double STORED = Glicko.MARGIN;
    private static final double ROUNDED = 0.5 + STORED;
    private static final double ESTABLISHED_DEVIATION = 110;

    private final Map<String, Referee> games;
    private final List<Finding> findings;
    private final Recount recount;
    private int counted;
    private long eventsInGames;

    ViewCheck(Map<String, Referee> games, List<Finding> findings) {
        this.games = games;
        this.findings = findings;
        this.recount = new Recount(games);
    }

    void check(Evidence evidence) {
        for (Checkpoint checkpoint : evidence.history().checkpoints().stream()
                .sorted(Comparator.comparingInt(Checkpoint::position))
                .toList()) {
            String when = "At position " + checkpoint.position() + ", ";
            countUpTo(evidence.log(), checkpoint.position());
            if (!checkpoint.later()) {
                expect(when + "the events in games", eventsInGames, checkpoint.eventsInGames());
            }
            Map<String, Map<String, Line>> due = recount.boards();
            due.keySet().removeIf(board -> Boards.isLater(board) != checkpoint.later());
            compare(when, due, checkpoint.boards(), STORED);
        }
        countUpTo(evidence.log(), evidence.log().size());
        Views views = evidence.views();
        compareGames(views.games());
        views.aftermaths().forEach((game, shown) -> {
            expect("Whether " + game + " is voided", recount.isVoided(game), shown.voided());
            compareChanges("The rating changes of " + game, game, shown.ratingChanges());
        });
        compareSeasons(evidence.log(), views.seasons());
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
            recount.add(event);
            if (event.isOfAGame()) {
                eventsInGames++;
            } else if (event.type().equals("GameVoided")) {
                List<Integer> amounts = Aftermath.sides(event.data().required("takenBack"));
                compareChanges("What " + event + " took back", event.text("game"), amounts);
            }
        }
    }

    private void compareChanges(String what, String game, List<Integer> shown) {
        List<Change> due = recount.changes(game);
        if (due.size() != shown.size()
                || !IntStream.range(0, due.size())
                        .allMatch(side -> due.get(side).mayBeShownAs(shown.get(side)))) {
            expect(what, due.stream().map(Change::points).toList(), shown);
        }
    }

    private void compareSeasons(List<Event> log, List<String> listed) {
        Stream<String> started = log.stream()
                .filter(event -> event.type().equals("SeasonStarted"))
                .map(event -> event.text("name"));
        expect("The seasons", Stream.concat(Stream.of("Season 1"), started).toList(), listed);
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
        Map<String, Line> due = recount.boards().getOrDefault(board, Map.of());
        for (Ranked entry : entries) {
            long above = entries.stream()
                    .filter(other -> order.compare(other, entry) > 0)
                    .count();
            expect("On " + board + ", the rank of " + entry.line(), (int) above + 1, entry.rank());
            Line right = due.get(entry.line().player());
            if (isRated(board) && right != null && Math.abs(right.deviation() - ESTABLISHED_DEVIATION) > STORED) {
                expect(
                        "Whether " + right + " is provisional",
                        right.deviation() > ESTABLISHED_DEVIATION,
                        entry.provisional());
            }
        }
    }

    private <T> void expect(String what, T right, T found) {
        if (!right.equals(found)) {
            findings.add(new Finding(VIEWS_EQUAL_A_RECOUNT, what + " should be " + right + ", not " + found));
        }
    }
}
