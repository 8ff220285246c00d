package dev.noughts.faults.check;

import static java.util.Objects.requireNonNull;

import dev.noughts.faults.evidence.Bulletin;
import dev.noughts.faults.evidence.Event;
import dev.noughts.faults.wire.Http;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The log of one tournament and its games, written by hand. A player is a letter, and a pairing two: opener first. */
final class PaperLog {
    private static final String ID = "cup";

    private final List<Event> log = new ArrayList<>();
    private final Map<String, String> seats = new HashMap<>();
    private int round;

    /** It has started. */
    PaperLog(String format, int games, int rounds, String players) {
        add("TournamentCreated", Map.of("terms", settings("format", format, "games", games, "rounds", rounds)));
        players.chars().forEach(player -> add("PlayerEntered", Map.of("player", Character.toString(player))));
        add("TournamentStarted", Map.of("rounds", rounds));
    }

    /** A letter by itself has the bye. */
    PaperLog round(String... pairings) {
        round++;
        Map<String, Object> data = new HashMap<>(Map.of("round", round));
        data.put(
                "pairings",
                Stream.of(pairings)
                        .filter(pair -> pair.length() == 2)
                        .map(pair -> Map.of("opener", pair.substring(0, 1), "other", pair.substring(1)))
                        .toList());
        for (int board = 1; board <= pairings.length; board++) {
            String pair = pairings[board - 1];
            if (pair.length() == 1) {
                data.put("bye", pair);
            } else {
                seats.put(pair, Arbiter.gameId(ID, round, board, 1));
                seats.put(new StringBuilder(pair).reverse().toString(), Arbiter.gameId(ID, round, board, 2));
            }
        }
        return add("RoundStarted", data);
    }

    PaperLog play(String pair, String result) {
        return schedule(pair).start(pair).end(pair, result).score(pair, result, false);
    }

    PaperLog schedule(String pair) {
        return schedule(pair, pair);
    }

    PaperLog schedule(String pair, String seated) {
        return add(
                "GameScheduled",
                Map.of("game", game(pair), "round", round, "X", seated.substring(0, 1), "O", seated.substring(1)));
    }

    PaperLog start(String pair) {
        return start(game(pair), pair, Map.of());
    }

    PaperLog start(String game, String pair, Map<String, ?> otherwise) {
        Map<String, String> players = Map.of("X", pair.substring(0, 1), "O", pair.substring(1));
        Map<String, Object> data = settings("tournament", ID, "round", round, "players", players);
        data.put("arranged", true);
        data.putAll(otherwise);
        return add(game, "GameStarted", data);
    }

    PaperLog end(String pair, String result) {
        String game = game(pair);
        return switch (result) {
            case "tie" -> {
                List<Integer> squares = List.of(1, 2, 3, 5, 4, 6, 8, 7, 9);
                for (int move = 0; move < squares.size(); move++) {
                    add(game, "SquareClaimed", Map.of("mark", move % 2 == 0 ? "X" : "O", "square", squares.get(move)));
                }
                yield add(game, "GameDrawn", Map.of("reason", "full-board"));
            }
            case "aborted" -> add(game, "GameAborted", Map.of("reason", "cancelled"));
            default -> add(game, "GameWon", Map.of("reason", "resignation", "winner", result));
        };
    }

    PaperLog forfeit(String pair, String winner) {
        return add(game(pair), "GameWon", Map.of("reason", "resignation", "winner", winner, "forfeit", true));
    }

    PaperLog score(String pair, String result, boolean forfeit) {
        return add("GameScored", Map.of("game", game(pair), "result", result, "forfeit", forfeit));
    }

    PaperLog leave(String player, String exit) {
        return add("PlayerLeft", Map.of("player", player, "exit", exit));
    }

    PaperLog finish() {
        return add("TournamentFinished", Map.of());
    }

    PaperLog cancel() {
        return add("TournamentCancelled", Map.of());
    }

    PaperLog add(String type, Map<String, ?> data) {
        return add(ID, type, data);
    }

    PaperLog add(String stream, String type, Map<String, ?> data) {
        int before =
                (int) log.stream().filter(event -> event.game().equals(stream)).count();
        log.add(new Event(stream, before + 1, type, Instant.EPOCH, Http.JSON.valueToTree(data)));
        return this;
    }

    String game(String pair) {
        return requireNonNull(seats.get(pair));
    }

    /** What the arbiter makes of it, if it is legal. */
    Bulletin bulletin(String... voided) {
        Arbiter arbiter = new Arbiter(log.get(0));
        log.stream().skip(1).filter(Event::isOfATournament).forEach(arbiter::apply);
        return arbiter.bulletin(List.of(voided));
    }

    List<String> findings(List<Bulletin> atTheirEnds, List<Bulletin> listed) {
        Map<String, Referee> games = new HashMap<>();
        for (Event event : log.stream().filter(Event::isOfAGame).toList()) {
            if (event.version() == 1) {
                games.put(event.game(), new Referee(event));
            } else {
                requireNonNull(games.get(event.game())).apply(event);
            }
        }
        List<Finding> findings = new ArrayList<>();
        new TournamentCheck(games, findings).check(log, atTheirEnds, listed);
        return findings.stream().map(Finding::detail).toList();
    }

    private static Map<String, Object> settings(Object... more) {
        Map<String, Object> settings = new HashMap<>(
                Map.of("size", Map.of("rows", 3, "columns", 3, "inARow", 3), "first", "X", "moveSeconds", 5));
        for (int i = 0; i < more.length; i += 2) {
            settings.put(more[i].toString(), more[i + 1]);
        }
        return settings;
    }
}
