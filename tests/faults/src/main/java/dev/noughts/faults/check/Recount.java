package dev.noughts.faults.check;

import dev.noughts.faults.evidence.GameView;
import dev.noughts.faults.evidence.Line;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.IsoFields;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Tallies and ratings, counted from results in the log's order. Boards are {@code all}, {@code week:…} and {@code rating:…}. */
final class Recount {
    private final Map<String, Map<String, Line>> boards = new TreeMap<>();
    private final Map<String, Map<String, Line>> versus = new TreeMap<>();
    private final Map<String, Glicko> ratings = new HashMap<>();

    void add(Referee game) {
        GameView end = game.now();
        double forX = end.winner().isEmpty() ? 0.5 : end.winner().equals("X") ? 1 : 0;
        LocalDate day = LocalDate.ofInstant(game.last().at(), ZoneOffset.UTC);
        String week = String.format(
                Locale.ROOT,
                "week:%d-W%d",
                day.get(IsoFields.WEEK_BASED_YEAR),
                day.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR));
        count(end.x(), end.o(), forX, week);
        count(end.o(), end.x(), 1 - forX, week);
        if (game.bothHaveMoved() && !GameView.isComputer(end.x()) && !GameView.isComputer(end.o())) {
            String board = "rating:" + game.size();
            Glicko x = ratings.getOrDefault(board + end.x(), Glicko.START);
            Glicko o = ratings.getOrDefault(board + end.o(), Glicko.START);
            rate(board, end.x(), forX, x.after(List.of(new Glicko.Score(o, forX))));
            rate(board, end.o(), 1 - forX, o.after(List.of(new Glicko.Score(x, 1 - forX))));
        }
    }

    /** By board, then by person. */
    Map<String, Map<String, Line>> boards() {
        return boards;
    }

    /** By person, then by opponent; the tally is the person's. */
    Map<String, Map<String, Line>> versus() {
        return versus;
    }

    private void count(String player, String opponent, double points, String week) {
        if (!GameView.isComputer(player)) {
            tally(boards, "all", player, points, Glicko.START);
            tally(boards, week, player, points, Glicko.START);
            tally(versus, player, opponent, points, Glicko.START);
        }
    }

    private void rate(String board, String player, double points, Glicko rating) {
        ratings.put(board + player, rating);
        tally(boards, board, player, points, rating);
    }

    private static void tally(
            Map<String, Map<String, Line>> tables, String table, String player, double points, Glicko rating) {
        Map<String, Line> lines = tables.computeIfAbsent(table, absent -> new TreeMap<>());
        Line before = lines.getOrDefault(player, new Line(player, 0, 0, 0, 0, 0));
        lines.put(
                player,
                new Line(
                        player,
                        before.wins() + (points == 1 ? 1 : 0),
                        before.ties() + (points == 0.5 ? 1 : 0),
                        before.losses() + (points == 0 ? 1 : 0),
                        rating.rating(),
                        rating.deviation()));
    }
}
