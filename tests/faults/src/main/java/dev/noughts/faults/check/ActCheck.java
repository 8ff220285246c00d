package dev.noughts.faults.check;

import static dev.noughts.faults.check.Finding.Promise.NOTHING_ACKNOWLEDGED_IS_LOST;
import static dev.noughts.faults.check.Finding.Promise.NOTHING_HAPPENS_TWICE_OR_UNASKED;
import static dev.noughts.faults.check.Finding.Promise.NO_GAME_IS_LEFT_WAITING;
import static dev.noughts.faults.check.Finding.Promise.THE_LOG_IS_WHOLE_AND_LEGAL;

import dev.noughts.faults.evidence.Act;
import dev.noughts.faults.evidence.Event;
import dev.noughts.faults.evidence.GameView;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Pairs the operator's and organisers' acts with events, both ways, and checks what bans did. Nobody is banned twice. */
final class ActCheck {
    private final Map<String, Referee> games;
    private final List<Finding> findings;
    private final Set<Act> asked;
    private final Set<Act> stored = new HashSet<>();
    private final Set<String> ended = new HashSet<>();
    private final Map<String, Event> bansUnderWay = new HashMap<>();
    private final List<Event> endedByBans = new ArrayList<>();
    private final Set<String> manual = new HashSet<>();
    private final Set<String> started = new HashSet<>();
    private final Map<String, List<Referee>> inReach = new HashMap<>();
    private int season = 1;

    ActCheck(Map<String, Referee> games, Collection<Act> acts, List<Finding> findings) {
        this.games = games;
        this.asked = new HashSet<>(acts);
        this.findings = findings;
    }

    /** Gives the events of games that bans caused, which need no request to explain them. */
    List<Event> check(List<Event> log) {
        for (Event event : log) {
            if (event.endsTheGame()) {
                noteEnding(event);
            } else if (event.isOfATournament()) {
                if (needsAsking(event)) {
                    requireCause(event);
                }
            } else if (event.type().equals("GameStarted")) {
                started.add(event.game());
            } else if (!event.isOfAGame()) {
                requireCause(event);
                apply(event);
            }
        }
        asked.stream()
                .filter(act -> !stored.contains(act))
                .forEach(act -> report(NOTHING_ACKNOWLEDGED_IS_LOST, act + " is not in the log"));
        bansUnderWay.values().forEach(ban -> report(NOTHING_ACKNOWLEDGED_IS_LOST, ban + " was never carried out"));
        return endedByBans;
    }

    private boolean needsAsking(Event event) {
        if (event.data().at("/terms/pace").asString("").equals("manual")) {
            manual.add(event.game());
        }
        return switch (event.type()) {
            case "GameScheduled", "GameScored", "TournamentFinished" -> false;
            case "RoundStarted" ->
                manual.contains(event.game()) && !event.text("round").equals("1");
            default -> !event.text("exit").equals("banned");
        };
    }

    private void noteEnding(Event event) {
        ended.add(event.game());
        Referee game = games.get(event.game());
        String winner =
                game == null || event.text("winner").isEmpty() ? "" : game.now().player(event.text("winner"));
        if (game != null
                && bansUnderWay.keySet().stream()
                        .anyMatch(player -> game.now().seats(player) && !player.equals(winner))) {
            endedByBans.add(event);
        }
    }

    private void requireCause(Event event) {
        Act act = Act.of(event);
        boolean caused = event.type().equals("BanCarriedOut")
                ? bansUnderWay.containsKey(act.subject())
                : event.text("ban").isEmpty() ? asked.contains(act) : isOwedToItsBan(event);
        if (!stored.add(act)) {
            report(NOTHING_HAPPENS_TWICE_OR_UNASKED, event + " is there twice");
        } else if (!caused) {
            report(NOTHING_HAPPENS_TWICE_OR_UNASKED, "No acknowledged request caused " + event);
        }
    }

    private boolean isOwedToItsBan(Event voiding) {
        Event ban = bansUnderWay.get(voiding.text("ban"));
        Referee game = games.get(voiding.text("game"));
        return ban != null && voidsResults(ban) && game != null && game.now().seats(ban.text("player"));
    }

    private void apply(Event event) {
        switch (event.type()) {
            case "SeasonStarted" -> {
                season++;
                if (event.data().required("number").asInt() != season) {
                    report(THE_LOG_IS_WHOLE_AND_LEGAL, event + " should start season " + season);
                }
            }
            case "GameVoided" -> {
                Referee game = games.get(event.text("game"));
                if (game == null || !game.now().hasResult() || !ended.contains(event.text("game"))) {
                    report(THE_LOG_IS_WHOLE_AND_LEGAL, event + " has no result to take back");
                }
            }
            case "PlayerBanned" -> {
                bansUnderWay.put(event.text("player"), event);
                // A game that a tournament has scheduled starts in spite of a ban, and is forfeited in its own time.
                inReach.put(
                        event.text("player"),
                        games.values().stream()
                                .filter(game -> game.tournament().isEmpty()
                                        || started.contains(game.now().id()))
                                .toList());
            }
            case "BanCarriedOut" -> {
                Event ban = bansUnderWay.remove(event.text("player"));
                if (ban != null) {
                    inReach.getOrDefault(event.text("player"), List.of())
                            .forEach(game -> requireDealtWith(game.now(), ban));
                }
            }
            default -> {}
        }
    }

    private void requireDealtWith(GameView game, Event ban) {
        if (!game.seats(ban.text("player"))) {
            return;
        }
        if (!ended.contains(game.id())) {
            report(NO_GAME_IS_LEFT_WAITING, game + " outlasted " + ban);
        } else if (voidsResults(ban) && game.hasResult() && !stored.contains(new Act("GameVoided", game.id()))) {
            report(NOTHING_ACKNOWLEDGED_IS_LOST, game + " was not voided by " + ban);
        }
    }

    private static boolean voidsResults(Event ban) {
        return ban.data().required("voidResults").asBoolean();
    }

    private void report(Finding.Promise promise, String detail) {
        findings.add(new Finding(promise, detail));
    }
}
