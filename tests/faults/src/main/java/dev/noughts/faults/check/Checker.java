package dev.noughts.faults.check;

import static dev.noughts.faults.check.Finding.Promise.ANSWERS_KEEP_THE_CONTRACT;
import static dev.noughts.faults.check.Finding.Promise.LOGS_HOLD_NO_SECRET_OR_ERROR;
import static dev.noughts.faults.check.Finding.Promise.NO_GAME_IS_LEFT_WAITING;
import static dev.noughts.faults.check.Finding.Promise.STREAMS_SEE_EACH_EVENT_ONCE;
import static dev.noughts.faults.check.Finding.Promise.THE_LOG_IS_WHOLE_AND_LEGAL;

import dev.noughts.faults.evidence.Event;
import dev.noughts.faults.evidence.Evidence;
import dev.noughts.faults.evidence.GameView;
import dev.noughts.faults.evidence.Watched;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Holds the evidence of a run against every promise. */
public final class Checker {
    private final List<Finding> findings = new ArrayList<>();
    private final Map<String, Referee> games = new LinkedHashMap<>();

    private Checker() {}

    /** Empty if every promise was kept. */
    public static List<Finding> check(Evidence evidence) {
        return checkAfter(0, evidence);
    }

    /** For clients that came when the log held that many events, which need no request to explain them. */
    public static List<Finding> checkAfter(int earlier, Evidence evidence) {
        Checker checker = new Checker();
        checker.replay(evidence);
        checker.checkEndings();
        checker.checkStreams(evidence);
        checker.checkPrinted(evidence);
        evidence.history().surprises().forEach(surprise -> checker.report(ANSWERS_KEEP_THE_CONTRACT, surprise));
        List<Event> unrequested = new ArrayList<>(evidence.log().subList(0, earlier));
        unrequested.addAll(
                new ActCheck(checker.games, evidence.history().acts(), checker.findings).check(evidence.log()));
        new RequestCheck(checker.games, checker.findings)
                .check(evidence.history().requests(), unrequested);
        new ViewCheck(checker.games, checker.findings).check(evidence);
        new TournamentCheck(checker.games, checker.findings)
                .check(
                        evidence.log(),
                        evidence.history().bulletins(),
                        evidence.views().tournaments());
        return checker.findings;
    }

    /** In the order in which they ended. */
    public static List<SeasonGame> seasonGames(Evidence evidence) {
        Checker checker = new Checker();
        checker.replay(evidence);
        Recount recount = new Recount(checker.games);
        evidence.log().forEach(recount::add);
        return recount.seasonGames();
    }

    private void replay(Evidence evidence) {
        if (evidence.head() != evidence.log().size()) {
            report(THE_LOG_IS_WHOLE_AND_LEGAL, evidence.log().size() + " events end at position " + evidence.head());
        }
        for (Event event : evidence.log().stream().filter(Event::isOfAGame).toList()) {
            try {
                Referee game = games.get(event.game());
                if (game == null) {
                    games.put(event.game(), new Referee(event));
                } else {
                    game.apply(event);
                }
            } catch (Referee.Objection objection) {
                report(THE_LOG_IS_WHOLE_AND_LEGAL, event + " is illegal: " + objection.getMessage());
            }
        }
    }

    private void checkEndings() {
        for (Referee game : games.values()) {
            GameView now = game.now();
            if (now.isPlaying() && !game.canMove()) {
                report(THE_LOG_IS_WHOLE_AND_LEGAL, now + " lacks its result");
            } else if (now.waitsForComputer()) {
                report(NO_GAME_IS_LEFT_WAITING, now + " waits for the computer");
            } else if (now.isPlaying() && game.hasClock()) {
                report(NO_GAME_IS_LEFT_WAITING, now + " has not run out of time");
            }
        }
    }

    private void checkStreams(Evidence evidence) {
        Map<String, List<Event>> streams = evidence.log().stream().collect(Collectors.groupingBy(Event::game));
        for (Watched watched : evidence.history().streams()) {
            if (!watched.events().equals(streams.get(watched.game()))) {
                report(STREAMS_SEE_EACH_EVENT_ONCE, watched + " differs from the log");
            }
        }
        if (!List.copyOf(evidence.history().feed()).equals(evidence.log())) {
            report(
                    STREAMS_SEE_EACH_EVENT_ONCE,
                    "The log's follower got " + evidence.history().feed().size()
                            + " events, which differ from the log's "
                            + evidence.log().size());
        }
    }

    private void checkPrinted(Evidence evidence) {
        for (String line : evidence.printed()) {
            if (evidence.secrets().stream().anyMatch(line::contains)) {
                report(LOGS_HOLD_NO_SECRET_OR_ERROR, "A node printed a token or password");
            } else if (line.contains(" ERROR ")
                    || line.contains("OutOfMemoryError")
                    || line.startsWith("Exception in")) {
                report(LOGS_HOLD_NO_SECRET_OR_ERROR, line);
            }
        }
    }

    private void report(Finding.Promise promise, String detail) {
        findings.add(new Finding(promise, detail));
    }
}
