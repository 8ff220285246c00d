package dev.noughts.faults.run;

import static dev.noughts.faults.check.Finding.Promise.LOGS_HOLD_NO_SECRET_OR_ERROR;
import static dev.noughts.faults.check.Finding.Promise.NOTHING_ACKNOWLEDGED_IS_LOST;
import static dev.noughts.faults.check.Finding.Promise.NOTHING_HAPPENS_TWICE_OR_UNASKED;
import static dev.noughts.faults.check.Finding.Promise.NO_GAME_IS_LEFT_WAITING;
import static dev.noughts.faults.check.Finding.Promise.REFUSALS_ARE_EARNED;
import static dev.noughts.faults.check.Finding.Promise.STREAMS_SEE_EACH_EVENT_ONCE;
import static dev.noughts.faults.check.Finding.Promise.THE_LOG_IS_WHOLE_AND_LEGAL;
import static dev.noughts.faults.check.Finding.Promise.VIEWS_EQUAL_A_RECOUNT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.faults.check.Checker;
import dev.noughts.faults.check.SeasonGame;
import dev.noughts.faults.evidence.Act;
import dev.noughts.faults.evidence.Aftermath;
import dev.noughts.faults.evidence.Bulletin;
import dev.noughts.faults.evidence.Checkpoint;
import dev.noughts.faults.evidence.Command;
import dev.noughts.faults.evidence.Event;
import dev.noughts.faults.evidence.Evidence;
import dev.noughts.faults.evidence.GameView;
import dev.noughts.faults.evidence.Line;
import dev.noughts.faults.evidence.Request;
import dev.noughts.faults.evidence.Watched;
import dev.noughts.faults.wire.Way;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** One run, which must pass; then its evidence, spoilt in one way after another, which must not. */
class FaultRunTest {
    private static final int FAULTS = Integer.getInteger("faults.count", Fault.values().length);

    private static FaultRun run;
    private static Evidence evidence;
    private final Forgery forgery = new Forgery(evidence);

    @BeforeAll
    static void run() throws IOException {
        run = FaultRun.of(
                Long.getLong("faults.seed", 1),
                FAULTS,
                Integer.getInteger("faults.moves", 3000),
                Duration.ofMinutes(Integer.getInteger("faults.minutes", 60)));
        System.out.println(run.summary());
        evidence = run.evidence();
    }

    @Test
    void everyPromiseIsKept() {
        assertThat(Checker.check(evidence).stream().limit(20)).isEmpty();
    }

    @Test
    void everyFaultHappenedAndClientsFeltThemBothWays() {
        assertThat(run.faults()).hasSize(FAULTS);
        for (Way first : Way.values()) {
            assertThat(evidence.history().requests().stream()
                            .filter(request -> request.attempts() > 1 && request.answer() != null)
                            .filter(request -> request.ways().get(0) == first)
                            .map(Request::answeredOver))
                    .as("the ways of successful retries of what was first sent over %s", first)
                    .contains(Way.values());
        }
        assertThat(evidence.history().streams().stream()
                        .filter(Watched::wasResumed)
                        .flatMap(stream -> stream.connections().stream()))
                .as("the ways of resumed streams")
                .contains(Way.values());
    }

    @Test
    void socketsCarriedAboutHalf() {
        assertThat(run.gamesOverSockets()).isBetween(0.4, 0.6);
        // A few long games weigh on this one.
        assertThat(run.movesOverSockets()).isBetween(0.35, 0.65);
    }

    @Test
    void thereWereVoidsBansSeasonsAndCappedGames() {
        assertThat(evidence.history().acts())
                .extracting(Act::type)
                .contains("GameVoided", "SeasonStarted", "PlayerBanned", "BanLifted");
        assertThat(evidence.log())
                .as("a ban's void")
                .anyMatch(event -> !event.text("ban").isEmpty());
        assertThat(Checker.seasonGames(evidence))
                .anyMatch(SeasonGame::capped)
                .anyMatch(game -> !game.capped() && isVoided(game));
        assertThat(evidence.views().boards().keySet())
                .contains("season:1:people", "season:2:people", "season:2:people:rating:3x3x3", "tag:cup", "tag:league")
                .anyMatch(board -> board.contains(":bots:rating:"));
    }

    @Test
    void tournamentsHadTheirMishaps() {
        assertThat(evidence.views().tournaments()).extracting(Bulletin::status).contains("finished", "cancelled");
        assertThat(evidence.log().stream().filter(Event::isOfATournament).map(event -> event.text("exit")))
                .contains("withdrew", "removed", "banned");
        assertThat(evidence.history().acts()).extracting(Act::type).contains("RoundStarted");
        assertThat(evidence.views().tournaments().stream().flatMap(tournament -> tournament.bouts().stream()))
                .anyMatch(bout -> bout.forfeit() && bout.isScheduled())
                .anyMatch(bout -> bout.forfeit() && !bout.isScheduled())
                .anyMatch(bout -> bout.isScheduled() && GameView.isComputer(bout.x()) && GameView.isComputer(bout.o()));
    }

    @Test
    void theCheckerFailsWhenAnEntryIsLost() {
        forgery.acts.add(Act.in(forgery.first("TournamentCreated").game(), "PlayerEntered", "somebody"));
        assertThat(forgery.brokenPromises()).containsExactly(NOTHING_ACKNOWLEDGED_IS_LOST);
    }

    @Test
    void theCheckerFailsWhenARetryMakesASecondTournament() {
        Event created = forgery.first("TournamentCreated");
        forgery.log.add(new Event("another", 1, created.type(), created.at(), created.data()));
        assertThat(forgery.brokenPromises()).contains(NOTHING_HAPPENS_TWICE_OR_UNASKED, NO_GAME_IS_LEFT_WAITING);
    }

    @Test
    void theCheckerFailsWhenAManualRoundStartsUnasked() {
        forgery.acts.removeIf(act -> act.type().equals("RoundStarted"));
        assertThat(forgery.brokenPromises()).containsExactly(NOTHING_HAPPENS_TWICE_OR_UNASKED);
    }

    @Test
    void theCheckerFailsWhenAMoveIsDropped() {
        Command move = forgery.acknowledgedMove().command();
        forgery.log.removeIf(event -> event.game().equals(move.game()) && event.version() == move.version() + 1);
        assertThat(forgery.brokenPromises()).contains(NOTHING_ACKNOWLEDGED_IS_LOST);
    }

    @Test
    void theCheckerFailsWhenAResultIsDropped() {
        forgery.log.remove(forgery.firstWin());
        assertThat(forgery.brokenPromises()).contains(THE_LOG_IS_WHOLE_AND_LEGAL, VIEWS_EQUAL_A_RECOUNT);
    }

    @Test
    void theCheckerFailsWhenAResultIsStoredTwice() {
        Event win = forgery.firstWin();
        forgery.log.add(new Event(win.game(), win.version() + 1, win.type(), win.at(), win.data()));
        assertThat(forgery.brokenPromises()).contains(THE_LOG_IS_WHOLE_AND_LEGAL);
    }

    @Test
    void theCheckerFailsWhenAResultIsCountedTwice() {
        forgery.changeLeader("all", line -> new Line(line.player(), line.wins() + 1, line.ties(), line.losses(), 0, 0));
        assertThat(forgery.brokenPromises()).containsExactly(VIEWS_EQUAL_A_RECOUNT);
    }

    @Test
    void theCheckerFailsWhenAResultWasCountedTwiceBeforeARebuild() {
        Checkpoint first = forgery.checkpoints.get(0);
        List<Line> lines = new ArrayList<>(first.boards().get("all"));
        Line line = lines.get(0);
        lines.set(
                0,
                new Line(line.player(), line.wins() + 1, line.ties(), line.losses(), line.rating(), line.deviation()));
        Map<String, List<Line>> boards = new HashMap<>(first.boards());
        boards.put("all", lines);
        forgery.checkpoints.set(0, new Checkpoint(first.later(), first.position(), first.eventsInGames(), boards));
        assertThat(forgery.brokenPromises()).containsExactly(VIEWS_EQUAL_A_RECOUNT);
    }

    @Test
    void theCheckerFailsWhenARatingIsOff() {
        forgery.changeLeader(
                "rating:3x3x3",
                line -> new Line(
                        line.player(), line.wins(), line.ties(), line.losses(), line.rating() + 2, line.deviation()));
        assertThat(forgery.brokenPromises()).containsExactly(VIEWS_EQUAL_A_RECOUNT);
    }

    @Test
    void theCheckerFailsWhenAVoidIsCountedTwice() {
        SeasonGame game = firstWin(FaultRunTest::isVoided);
        forgery.countAgain("all", game.end(), -1);
        assertThat(forgery.brokenPromises()).containsExactly(VIEWS_EQUAL_A_RECOUNT);
    }

    @Test
    void theCheckerFailsWhenAVoidIsStoredTwice() {
        forgery.log.add(forgery.first("GameVoided"));
        assertThat(forgery.brokenPromises()).containsExactly(NOTHING_HAPPENS_TWICE_OR_UNASKED);
    }

    @Test
    void theCheckerFailsWhenASeasonIsLost() {
        forgery.acts.add(new Act("SeasonStarted", "Lost"));
        assertThat(forgery.brokenPromises()).containsExactly(NOTHING_ACKNOWLEDGED_IS_LOST);
    }

    @Test
    void theCheckerFailsWhenAnEleventhGameIsCounted() {
        SeasonGame game = firstWin(SeasonGame::capped);
        forgery.countAgain(game.board(), game.end(), 1);
        assertThat(forgery.brokenPromises()).containsExactly(VIEWS_EQUAL_A_RECOUNT);
    }

    @Test
    void theCheckerFailsWhenAResultIsInTheWrongSeason() {
        SeasonGame game = firstWin(won -> won.board().equals("season:1:people") && !won.capped() && !isVoided(won));
        forgery.countAgain("season:1:people", game.end(), -1);
        forgery.countAgain("season:2:people", game.end(), 1);
        assertThat(forgery.brokenPromises()).containsExactly(VIEWS_EQUAL_A_RECOUNT);
    }

    @Test
    void theCheckerFailsWhenARatingChangeIsOff() {
        String game = firstWin(won -> !isVoided(won)).end().id();
        List<Integer> shown = forgery.aftermaths.get(game).ratingChanges();
        forgery.aftermaths.put(game, new Aftermath(false, List.of(shown.get(0) + 2, shown.get(1))));
        assertThat(forgery.brokenPromises()).containsExactly(VIEWS_EQUAL_A_RECOUNT);
    }

    @Test
    void theCheckerFailsWhenARetryStartsASecondGame() {
        Event start = forgery.log.stream()
                .filter(event -> event.text("opponent").equals("link"))
                .findFirst()
                .orElseThrow();
        forgery.log.add(new Event("another", 1, start.type(), start.at(), start.data()));
        assertThat(forgery.brokenPromises()).contains(NOTHING_HAPPENS_TWICE_OR_UNASKED);
    }

    @Test
    void theCheckerFailsWhenAStoredMoveWasRefused() {
        forgery.requests.add(new Request(
                forgery.acknowledgedMove().command(), Request.Outcome.REFUSED, 2, "version-conflict", null));
        assertThat(forgery.brokenPromises()).containsExactly(REFUSALS_ARE_EARNED);
    }

    @Test
    void theCheckerFailsWhenAStreamSkipsAnEvent() {
        forgery.changeStream(events -> events.remove(1));
        assertThat(forgery.brokenPromises()).containsExactly(STREAMS_SEE_EACH_EVENT_ONCE);
    }

    @Test
    void theCheckerFailsWhenAStreamRepeatsAnEvent() {
        forgery.changeStream(events -> events.add(1, events.get(1)));
        assertThat(forgery.brokenPromises()).containsExactly(STREAMS_SEE_EACH_EVENT_ONCE);
    }

    @Test
    void theCheckerFailsWhenTheComputerNeverReplies() {
        Event start = forgery.log.stream()
                .filter(event -> GameView.isComputer(
                        event.data().path("players").path(event.text("first")).asString("")))
                .filter(event -> event.text("moveSeconds").isEmpty())
                .findFirst()
                .orElseThrow();
        forgery.log.removeIf(event -> event.game().equals(start.game()) && event.version() > 1);
        assertThat(forgery.brokenPromises()).contains(NO_GAME_IS_LEFT_WAITING);
    }

    @Test
    void theCheckerFailsWhenANodePrintsAToken() {
        forgery.printed.add("Authorization: Bearer " + evidence.secrets().get(0));
        assertThat(forgery.brokenPromises()).containsExactly(LOGS_HOLD_NO_SECRET_OR_ERROR);
    }

    /** The first such game that one person won against another, with both listed on its season's board. */
    private static SeasonGame firstWin(Predicate<SeasonGame> wanted) {
        return Checker.seasonGames(evidence).stream()
                .filter(game -> !game.end().winner().isEmpty()
                        && !GameView.isBot(game.end().x()))
                .filter(game -> evidence.views().boards().get(game.board()).stream()
                                .filter(entry -> game.end().seats(entry.line().player()))
                                .count()
                        == 2)
                .filter(wanted)
                .findFirst()
                .orElseThrow();
    }

    private static boolean isVoided(SeasonGame game) {
        return evidence.views().aftermaths().get(game.end().id()).voided();
    }
}
