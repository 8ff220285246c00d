package dev.noughts.faults.check;

import dev.noughts.faults.check.Ledger.Place;
import dev.noughts.faults.evidence.Aftermath;
import dev.noughts.faults.evidence.Boards;
import dev.noughts.faults.evidence.Event;
import dev.noughts.faults.evidence.GameView;
import dev.noughts.faults.evidence.Line;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.IsoFields;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Every leaderboard and head-to-head, counted from results, voids, bans and seasons in the log's order. */
final class Recount {
    private static final int A_PAIRS_GAMES_A_DAY = 10;

    private final Map<String, Referee> games;
    private final Ledger boards = new Ledger();
    private final Ledger versus = new Ledger();
    private final Map<String, Result> results = new HashMap<>();
    private final Map<Meetings, Integer> meetings = new HashMap<>();
    private final List<SeasonGame> seasonGames = new ArrayList<>();
    private final Set<String> voided = new HashSet<>();
    private final Set<String> banned = new HashSet<>();
    private int season = 1;

    private record Meetings(int season, LocalDate day, Set<String> pair) {}

    /** Where a game was counted, which is where a void must take it out. */
    private record Result(GameView end, List<String> boards, List<Change> allTime, List<Change> inSeason) {}

    Recount(Map<String, Referee> games) {
        this.games = games;
    }

    void add(Event event) {
        switch (event.type()) {
            case "SeasonStarted" -> season++;
            case "PlayerBanned" -> banned.add(event.text("player"));
            case "BanLifted" -> banned.remove(event.text("player"));
            case "GameVoided" -> takeBack(event);
            default -> {
                Referee game = games.get(event.game());
                if (game != null && game.now().hasResult() && game.last().equals(event)) {
                    count(game);
                }
            }
        }
    }

    /** Those who are listed, by board and then by player. */
    Map<String, Map<String, Line>> boards() {
        return boards.tables((board, player) -> !banned.contains(player)
                && !GameView.isComputer(player)
                && (Boards.isLater(board) || !GameView.isBot(player)));
    }

    /** By player, then by opponent; the tally is the player's. */
    Map<String, Map<String, Line>> versus() {
        return versus.tables((player, opponent) -> !GameView.isComputer(player));
    }

    List<SeasonGame> seasonGames() {
        return seasonGames;
    }

    boolean isVoided(String game) {
        return voided.contains(game);
    }

    /** X's and O's change of the all-time rating, or nothing if the game was not rated. */
    List<Change> changes(String game) {
        Result result = results.get(game);
        return result == null ? List.of() : result.allTime();
    }

    private void count(Referee game) {
        GameView end = game.now();
        LocalDate day = LocalDate.ofInstant(game.last().at(), ZoneOffset.UTC);
        Result result =
                new Result(end, new ArrayList<>(List.of("all", week(day))), new ArrayList<>(), new ArrayList<>());
        if (!game.start().text("tag").isEmpty()) {
            result.boards().add(Boards.tag(game.start().text("tag")));
        }
        if (game.bothHaveMoved() && !game.last().isAForfeit() && isBetweenEquals(end)) {
            result.allTime().addAll(rate(result, "rating:" + game.size()));
            String board = Boards.season(season, GameView.isBot(end.x()));
            int meeting = meetings.merge(new Meetings(season, day, Set.of(end.x(), end.o())), 1, Integer::sum);
            boolean capped = meeting > A_PAIRS_GAMES_A_DAY;
            seasonGames.add(new SeasonGame(board, end, capped));
            if (!capped) {
                result.boards().add(board);
                result.inSeason().addAll(rate(result, Boards.ratingsOf(board, game.size())));
            }
        }
        results.put(end.id(), result);
        tally(result, 1);
    }

    private List<Change> rate(Result result, String board) {
        GameView end = result.end();
        result.boards().add(board);
        return boards.rate(new Place(board, end.x()), new Place(board, end.o()), pointsOfX(end));
    }

    private void takeBack(Event voiding) {
        Result result = results.get(voiding.text("game"));
        if (result == null || !voided.add(result.end().id())) {
            return;
        }
        tally(result, -1);
        // The event's amounts settle a doubtful rounding. ViewCheck holds them against the changes.
        List<Integer> amounts = Aftermath.sides(voiding.data().required("takenBack"));
        for (int side = 0; side < Math.min(amounts.size(), result.allTime().size()); side++) {
            boards.lower(result.allTime().get(side).place(), amounts.get(side));
        }
        result.inSeason().forEach(change -> boards.lower(change.place(), change.points()));
    }

    private void tally(Result result, int times) {
        GameView end = result.end();
        double forX = pointsOfX(end);
        for (String board : result.boards()) {
            boards.tally(new Place(board, end.x()), forX, times);
            boards.tally(new Place(board, end.o()), 1 - forX, times);
        }
        versus.tally(new Place(end.x(), end.o()), forX, times);
        versus.tally(new Place(end.o(), end.x()), 1 - forX, times);
    }

    /** Two people or two bots. No crowd has guests. */
    private static boolean isBetweenEquals(GameView game) {
        return !GameView.isComputer(game.x())
                && !GameView.isComputer(game.o())
                && GameView.isBot(game.x()) == GameView.isBot(game.o());
    }

    private static double pointsOfX(GameView end) {
        return end.winner().isEmpty() ? 0.5 : end.winner().equals("X") ? 1 : 0;
    }

    private static String week(LocalDate day) {
        return String.format(
                Locale.ROOT,
                "week:%d-W%d",
                day.get(IsoFields.WEEK_BASED_YEAR),
                day.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR));
    }
}
