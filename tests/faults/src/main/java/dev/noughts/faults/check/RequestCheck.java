package dev.noughts.faults.check;

import static dev.noughts.faults.check.Finding.Promise.NOTHING_ACKNOWLEDGED_IS_LOST;
import static dev.noughts.faults.check.Finding.Promise.NOTHING_HAPPENS_TWICE_OR_UNASKED;
import static dev.noughts.faults.check.Finding.Promise.REFUSALS_ARE_EARNED;
import static java.util.Objects.requireNonNull;

import dev.noughts.faults.evidence.Command;
import dev.noughts.faults.evidence.Event;
import dev.noughts.faults.evidence.GameView;
import dev.noughts.faults.evidence.Request;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Pairs requests with events, both ways: each success has one event, and each event that a person caused has one success. */
final class RequestCheck {
    private final Map<String, Referee> games;
    private final List<Finding> findings;
    private final Map<String, Event> byKey = new HashMap<>();
    private final Set<Event> explained = new HashSet<>();
    private final List<String> unsureOfAMatch = new ArrayList<>();

    RequestCheck(Map<String, Referee> games, List<Finding> findings) {
        this.games = games;
        this.findings = findings;
    }

    void check(Collection<Request> requests, Collection<Event> causedOtherwise) {
        explained.addAll(causedOtherwise);
        for (Request request : requests) {
            switch (request.outcome()) {
                case SUCCEEDED -> succeeded(request.command(), requireNonNull(request.answer()));
                case REFUSED -> refused(request);
                case UNKNOWN -> unsureOfAMatch.add(request.command().player());
            }
        }
        games.values().forEach(game -> game.events().forEach(event -> requireCause(game, event)));
    }

    private void succeeded(Command command, GameView answer) {
        Referee game = games.get(answer.id());
        Event event = game == null ? null : eventOf(command, game);
        if (game == null || event == null || event.version() > answer.version() || !game.passedThrough(answer)) {
            findings.add(new Finding(NOTHING_ACKNOWLEDGED_IS_LOST, command + " was answered with " + answer));
            return;
        }
        Event earlier = byKey.putIfAbsent(command.key(), event);
        if (earlier != null && !earlier.equals(event)) {
            findings.add(
                    new Finding(NOTHING_HAPPENS_TWICE_OR_UNASKED, command + " led to " + earlier + " and " + event));
        } else if (earlier == null && !explained.add(event)) {
            findings.add(new Finding(NOTHING_ACKNOWLEDGED_IS_LOST, command + " shares " + event + " with another"));
        }
    }

    // The clients ask only for what is legal, so a refusal is earned only if something else took the command's place.
    private void refused(Request request) {
        Command command = request.command();
        Referee game = games.get(command.game());
        boolean earned = command.findsAGame()
                ? request.code().equals("already-waiting")
                : Set.of("version-conflict", "game-over").contains(request.code())
                        && game != null
                        && game.events().size() > command.version()
                        && eventOf(command, game) == null;
        if (!earned) {
            findings.add(new Finding(REFUSALS_ARE_EARNED, request.toString()));
        }
    }

    private void requireCause(Referee game, Event event) {
        String actor = actor(game, event);
        if (actor.isEmpty() || GameView.isComputer(actor) || explained.contains(event)) {
            return;
        }
        boolean quickMatch = game.start().text("opponent").equals("anyone") && event.version() <= 2;
        if (!(quickMatch && unsureOfAMatch.remove(actor))) {
            findings.add(new Finding(NOTHING_HAPPENS_TWICE_OR_UNASKED, "No acknowledged request caused " + event));
        }
    }

    private static @Nullable Event eventOf(Command command, Referee game) {
        int before = !command.findsAGame()
                ? command.version()
                : game.start().text("host").equals(command.player()) ? 0 : 1;
        if (before >= game.events().size()) {
            return null;
        }
        Event event = game.events().get(before);
        boolean fits = switch (command.kind()) {
            case START -> event.type().equals("GameStarted");
            case ARRANGE -> event.type().equals("GameStarted") && game.isArranged();
            case QUICK_MATCH -> game.start().text("opponent").equals("anyone");
            case REMATCH -> game.start().text("previous").equals(command.game());
            case JOIN -> event.type().equals("PlayerJoined");
            case MOVE -> event.text("square").equals(String.valueOf(command.square()));
            case RESIGN -> event.text("reason").equals("resignation");
            case ABORT -> event.type().equals("GameAborted");
        };
        return fits && actor(game, event).equals(command.player()) ? event : null;
    }

    /** Who must have asked for the event; empty if it follows from another or from a clock. Only hosts cancel here. */
    private static String actor(Referee game, Event event) {
        // TournamentCheck finds the cause of these.
        if (!game.tournament().isEmpty()
                && (event.version() == 1 || event.isAForfeit() || event.type().equals("GameAborted"))) {
            return "";
        }
        return switch (event.endsTheGame() ? event.text("reason") : event.type()) {
            case "GameStarted", "cancelled" -> game.start().text("host");
            case "declined" -> game.start().text("invited");
            case "PlayerJoined" -> game.isArranged() ? "" : event.text("player");
            case "SquareClaimed" -> game.now().player(event.text("mark"));
            case "resignation" -> game.now().player(event.text("winner").equals("X") ? "O" : "X");
            default -> "";
        };
    }
}
