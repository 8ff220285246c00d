package dev.noughts.faults.check;

import dev.noughts.faults.evidence.Event;
import dev.noughts.faults.evidence.GameView;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import tools.jackson.databind.JsonNode;

/** Replays one game's events, and objects to any that the rules do not allow. */
public final class Referee {
    private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

    private final Event start;
    private final int rows;
    private final int columns;
    private final int inARow;
    private final List<Event> events = new ArrayList<>();
    private final List<GameView> views = new ArrayList<>();
    private final Map<String, String> seats = new HashMap<>();
    private final Map<Integer, String> marks = new LinkedHashMap<>();
    private String status;
    private String next;
    private String winner = "";
    private List<Integer> line = List.of();

    /** An event that the rules do not allow. */
    static final class Objection extends RuntimeException {
        Objection(String reason) {
            super(reason);
        }
    }

    Referee(Event start) {
        require(start.type().equals("GameStarted") && start.version() == 1, "the game has not started");
        this.start = start;
        rows = start.data().at("/size/rows").asInt();
        columns = start.data().at("/size/columns").asInt();
        inARow = start.data().at("/size/inARow").asInt();
        next = start.text("first");
        start.data().path("players").properties().stream()
                .filter(seat -> seat.getValue().isString())
                .forEach(seat -> seats.put(seat.getKey(), seat.getValue().asString()));
        status = seats.size() == 2 ? "playing" : "waiting";
        keep(start);
    }

    void apply(Event event) {
        require(event.version() == events.size() + 1, "version " + (events.size() + 1) + " is due");
        require(!last().endsTheGame(), "the game is over");
        switch (event.type() + " " + event.text("reason")) {
            case "PlayerJoined " -> join(event.text("mark"), event.text("player"));
            case "SquareClaimed " ->
                claim(event.text("mark"), event.data().path("square").asInt());
            case "GameWon line" -> {
                List<Integer> given = event.data()
                        .path("line")
                        .valueStream()
                        .map(JsonNode::asInt)
                        .toList();
                require(!line.isEmpty() && line.equals(given), "the line is " + line);
                require(!event.text("winner").equals(next), "the other side made the line");
            }
            case "GameDrawn full-board" -> require(line.isEmpty() && isFull(), "it is no draw");
            case "GameWon resignation" -> require(canMove(), "nobody can resign");
            case "GameWon timeout" -> {
                require(canMove() && isBinding() && !event.text("winner").equals(next), "nobody lost on time");
                requireTimeUp(event);
            }
            case "GameAborted expired" -> {
                require(!isBinding(), "the game must have a result");
                requireTimeUp(event);
            }
            case "GameAborted cancelled" -> require(!bothHaveMoved() || isArranged(), "both have moved");
            case "GameAborted declined" -> require(!bothHaveMoved(), "both have moved");
            default -> throw new Objection("there is no such event");
        }
        require(
                !event.isAForfeit()
                        || (!tournament().isEmpty() && event.text("reason").equals("resignation")),
                "a forfeit is a resignation from a tournament");
        if (event.endsTheGame()) {
            status = event.type().substring("Game".length()).toLowerCase(Locale.ROOT);
            winner = event.text("winner");
        }
        keep(event);
    }

    private void join(String mark, String player) {
        String invited = start.text("invited");
        require(status.equals("waiting") && !seats.containsKey(mark), "the seat is not free");
        require(!seats.containsValue(player) && (invited.isEmpty() || invited.equals(player)), "it is not their seat");
        require(
                !start.text("opponent").equals("anyone")
                        || GameView.isBot(player) == GameView.isBot(start.text("host")),
                "quick match keeps bots and people apart");
        seats.put(mark, player);
        status = "playing";
    }

    private void claim(String mark, int square) {
        require(canMove() && mark.equals(next), "it is not that side's turn");
        require(square >= 1 && square <= rows * columns && !marks.containsKey(square), "the square is not free");
        marks.put(square, mark);
        line = linesThrough(square, mark);
        next = mark.equals("X") ? "O" : "X";
    }

    private List<Integer> linesThrough(int square, String mark) {
        Set<Integer> winning = new TreeSet<>();
        for (int[] direction : DIRECTIONS) {
            Set<Integer> run = new HashSet<>();
            for (int sign : List.of(1, -1)) {
                int row = (square - 1) / columns;
                int column = (square - 1) % columns;
                while (column >= 0 && column < columns && mark.equals(marks.get(row * columns + column + 1))) {
                    run.add(row * columns + column + 1);
                    row += sign * direction[0];
                    column += sign * direction[1];
                }
            }
            if (run.size() >= inARow) {
                winning.addAll(run);
            }
        }
        return List.copyOf(winning);
    }

    // No run lasts long enough for a game that waits, or has no clock, to lapse.
    private void requireTimeUp(Event event) {
        require(canMove() && hasClock() && !now().waitsForComputer(), "no clock is running");
        Instant deadline =
                last().at().plusSeconds(start.data().path("moveSeconds").asLong());
        require(!event.at().isBefore(deadline), "there is time until " + deadline);
    }

    private void keep(Event event) {
        events.add(event);
        views.add(new GameView(
                event.game(),
                event.version(),
                status,
                rows * columns,
                seats.getOrDefault("X", ""),
                seats.getOrDefault("O", ""),
                canMove() ? next : "",
                List.copyOf(marks.keySet()),
                winner));
    }

    static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new Objection(otherwise);
        }
    }

    private boolean isFull() {
        return marks.size() == rows * columns;
    }

    boolean canMove() {
        return status.equals("playing") && line.isEmpty() && !isFull();
    }

    boolean hasClock() {
        return !start.text("moveSeconds").isEmpty();
    }

    boolean bothHaveMoved() {
        return marks.size() >= 2;
    }

    /** Whether to run out of time is to lose. */
    private boolean isBinding() {
        return bothHaveMoved() || isArranged();
    }

    boolean isArranged() {
        return start.text("arranged").equals("true");
    }

    /** Empty for a game of none. */
    String tournament() {
        return start.text("tournament");
    }

    String size() {
        return rows + "x" + columns + "x" + inARow;
    }

    Event start() {
        return start;
    }

    Event last() {
        return events.get(events.size() - 1);
    }

    List<Event> events() {
        return events;
    }

    GameView now() {
        return views.get(views.size() - 1);
    }

    boolean passedThrough(GameView view) {
        return view.version() <= views.size() && views.get(view.version() - 1).equals(view);
    }
}
