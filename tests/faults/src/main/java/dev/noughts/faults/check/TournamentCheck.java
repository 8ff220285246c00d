package dev.noughts.faults.check;

import static dev.noughts.faults.check.Finding.Promise.NO_GAME_IS_LEFT_WAITING;
import static dev.noughts.faults.check.Finding.Promise.THE_LOG_IS_WHOLE_AND_LEGAL;
import static dev.noughts.faults.check.Finding.Promise.VIEWS_EQUAL_A_RECOUNT;
import static dev.noughts.faults.check.Referee.require;

import dev.noughts.faults.evidence.Bout;
import dev.noughts.faults.evidence.Bulletin;
import dev.noughts.faults.evidence.Event;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Holds each tournament against its games' logs, and what was served of it against a recount. */
final class TournamentCheck {
    private final Map<String, Referee> games;
    private final List<Finding> findings;
    private final Map<String, Arbiter> tournaments = new LinkedHashMap<>();
    private final Set<String> ended = new HashSet<>();
    private final Set<String> banned = new HashSet<>();
    private final List<String> voided = new ArrayList<>();

    TournamentCheck(Map<String, Referee> games, List<Finding> findings) {
        this.games = games;
        this.findings = findings;
    }

    /**
     * @param atTheirEnds each as it was served when it had just ended, before a rebuild could repair a wrong count
     * @param listed all of them at the end of the run, newest first
     */
    void check(List<Event> log, Collection<Bulletin> atTheirEnds, List<Bulletin> listed) {
        for (Event event : log) {
            try {
                apply(event);
            } catch (Referee.Objection objection) {
                report(THE_LOG_IS_WHOLE_AND_LEGAL, event + " is illegal: " + objection.getMessage());
            }
        }
        tournaments.forEach(this::requireEnded);
        atTheirEnds.forEach(this::compareAllowingForLaterVoids);
        compare(listed);
    }

    private void apply(Event event) {
        Referee game = games.get(event.game());
        if (event.isOfATournament()) {
            applyToTournament(event);
        } else if (game != null && !game.tournament().isEmpty()) {
            applyToGame(game, event);
        } else if (event.type().equals("GameVoided")) {
            voided.add(event.text("game"));
        } else if (event.type().equals("PlayerBanned")) {
            banned.add(event.text("player"));
        } else if (event.type().equals("BanCarriedOut")) {
            require(
                    tournaments.values().stream().noneMatch(each -> !each.isOver() && each.isIn(event.text("player"))),
                    "they are still in a tournament");
        }
    }

    private void applyToTournament(Event event) {
        Arbiter tournament = tournaments.get(event.game());
        if (tournament == null) {
            tournaments.put(event.game(), new Arbiter(event));
            return;
        }
        tournament.apply(event);
        require(!event.text("exit").equals("banned") || banned.contains(event.text("player")), "they have no ban");
        if (event.type().equals("GameScored")) {
            tournament.bout(event.text("game")).filter(Bout::isScheduled).ifPresent(this::requireItsGamesResult);
        }
    }

    private void requireItsGamesResult(Bout bout) {
        Referee game = games.get(bout.game());
        if (game == null || !ended.contains(bout.game())) {
            throw new Referee.Objection("its game has not ended");
        }
        String result = switch (game.now().status()) {
            case "won" -> game.now().winner();
            case "drawn" -> "tie";
            default -> "aborted";
        };
        require(
                bout.result().equals(result) && bout.forfeit() == game.last().isAForfeit(),
                "its game ended with " + game.last());
    }

    private void applyToGame(Referee game, Event event) {
        Arbiter tournament = tournaments.get(game.tournament());
        if (tournament == null) {
            throw new Referee.Objection("there is no such tournament");
        }
        if (event.version() == 1) {
            requirePaired(game, tournament);
        } else if (event.endsTheGame()) {
            ended.add(event.game());
            String loser = game.now().player(event.text("winner").equals("X") ? "O" : "X");
            require(!event.isAForfeit() || !tournament.isIn(loser) || banned.contains(loser), "the loser has not left");
            require(!event.type().equals("GameAborted") || tournament.isCancelled(), "the tournament goes on");
        }
    }

    private static void requirePaired(Referee game, Arbiter tournament) {
        Event start = game.start();
        Bout bout = tournament
                .bout(start.game())
                .filter(Bout::isScheduled)
                .orElseThrow(() -> new Referee.Objection("no pairing called for it"));
        require(
                game.now().x().equals(bout.x())
                        && game.now().o().equals(bout.o())
                        && start.data().path("round").asInt(0) == bout.round(),
                "it was paired as " + bout);
        require(
                Stream.of("size", "first", "moveSeconds")
                        .allMatch(term -> start.data()
                                .path(term)
                                .equals(tournament.terms().path(term))),
                "the terms are " + tournament.terms());
    }

    // Every tournament of these runs is started.
    private void requireEnded(String id, Arbiter tournament) {
        if (!tournament.isOver()) {
            report(NO_GAME_IS_LEFT_WAITING, "Tournament " + id + " never ended");
        }
        tournament.bouts().stream()
                .filter(bout -> bout.isScheduled() && !ended.contains(bout.game()))
                .forEach(bout -> report(NO_GAME_IS_LEFT_WAITING, bout + " of " + id + " was never played out"));
    }

    private void compareAllowingForLaterVoids(Bulletin served) {
        Arbiter tournament = tournaments.get(served.id());
        if (tournament == null) {
            report(VIEWS_EQUAL_A_RECOUNT, served + " is not in the log");
            return;
        }
        List<String> own = voided.stream()
                .filter(game -> tournament.bout(game).isPresent())
                .toList();
        if (IntStream.rangeClosed(0, own.size())
                .noneMatch(count -> tournament.bulletin(own.subList(0, count)).equals(served))) {
            report(VIEWS_EQUAL_A_RECOUNT, "At its end, " + served + " should be " + tournament.bulletin(own));
        }
    }

    private void compare(List<Bulletin> listed) {
        List<Bulletin> due = new ArrayList<>();
        tournaments.values().forEach(tournament -> due.add(tournament.bulletin(voided)));
        Collections.reverse(due);
        if (due.size() != listed.size()) {
            report(VIEWS_EQUAL_A_RECOUNT, due.size() + " tournaments should be listed, not " + listed.size());
        }
        for (int i = 0; i < Math.min(due.size(), listed.size()); i++) {
            if (!due.get(i).equals(listed.get(i))) {
                report(VIEWS_EQUAL_A_RECOUNT, "In the list, " + listed.get(i) + " should be " + due.get(i));
            }
        }
    }

    private void report(Finding.Promise promise, String detail) {
        findings.add(new Finding(promise, detail));
    }
}
