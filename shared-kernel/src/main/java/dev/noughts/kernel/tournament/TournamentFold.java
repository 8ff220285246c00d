package dev.noughts.kernel.tournament;

import static dev.noughts.kernel.tournament.TournamentStatus.OPEN;
import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.event.IllegalEvent;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.tournament.event.TournamentEvent;
import dev.noughts.kernel.tournament.event.TournamentEvent.GameScheduled;
import dev.noughts.kernel.tournament.event.TournamentEvent.GameScored;
import dev.noughts.kernel.tournament.event.TournamentEvent.PlayerEntered;
import dev.noughts.kernel.tournament.event.TournamentEvent.PlayerLeft;
import dev.noughts.kernel.tournament.event.TournamentEvent.RoundStarted;
import dev.noughts.kernel.tournament.event.TournamentEvent.TournamentCancelled;
import dev.noughts.kernel.tournament.event.TournamentEvent.TournamentEnded;
import dev.noughts.kernel.tournament.event.TournamentEvent.TournamentStarted;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes a tournament one event further. It checks each, so a damaged log is noticed wherever it is read. */
final class TournamentFold {
    private final TournamentState before;
    private final List<Round> rounds;
    private Field field;
    private @Nullable TournamentStarted start;
    private @Nullable TournamentEnded end;

    TournamentFold(TournamentState before) {
        this.before = before;
        this.rounds = new ArrayList<>(before.rounds());
        this.field = before.field();
        this.start = before.start();
    }

    TournamentState after(TournamentEvent event) {
        require(!before.isOver(), "The tournament was already over.");
        Runnable step = switch (TournamentEvent.Type.of(event)) {
            case TOURNAMENT_CREATED -> throw new IllegalEvent("The tournament existed already.");
            case PLAYER_ENTERED -> () -> on((PlayerEntered) event);
            case PLAYER_LEFT -> () -> on((PlayerLeft) event);
            case TOURNAMENT_STARTED -> () -> on((TournamentStarted) event);
            case ROUND_STARTED -> () -> on((RoundStarted) event);
            case GAME_SCHEDULED -> () -> on((GameScheduled) event);
            case GAME_SCORED -> () -> on((GameScored) event);
            case TOURNAMENT_FINISHED, TOURNAMENT_CANCELLED -> () -> on((TournamentEnded) event);
        };
        step.run();
        return new TournamentState(
                before.created(), before.version() + 1, field, start, List.copyOf(rounds), end, event.at());
    }

    private void on(PlayerEntered entered) {
        require(before.status() == OPEN, "The tournament had started.");
        require(!field.isIn(entered.player()), "That player was entered already.");
        field = field.enter(entered.player());
    }

    private void on(PlayerLeft left) {
        require(field.isIn(left.player()), "That player was not in the tournament.");
        field = field.leave(left.player(), left.exit(), start != null);
    }

    private void on(TournamentStarted started) {
        require(before.status() == OPEN, "The tournament had started.");
        require(started.rounds() > 0 && started.draw().size() > 1, "A tournament needs a round and two players.");
        require(
                started.draw().size() == field.entrants().size()
                        && new HashSet<>(started.draw()).containsAll(field.entrants()),
                "The draw must have each entrant once.");
        start = started;
    }

    private void on(RoundStarted started) {
        require(before.isBetweenRounds(), "It was not the time for a round to start.");
        require(
                started.round() == rounds.size() + 1
                        && started.round() <= requireNonNull(start).rounds(),
                "That was not the next round.");
        Set<PlayerId> free = new HashSet<>(field.entrants());
        require(
                !started.pairings().isEmpty()
                        && started.pairings().stream()
                                .allMatch(pairing -> free.remove(pairing.opener()) && free.remove(pairing.other()))
                        && (started.bye() == null || free.remove(started.bye())),
                "A round pairs entrants, each at most once.");
        rounds.add(Round.of(started, before.terms()));
    }

    private void on(GameScheduled scheduled) {
        Fixture fixture = unscored(scheduled.game());
        require(before.round().isDue(fixture), "It was not that game's turn.");
        require(
                scheduled.round() == rounds.size()
                        && scheduled.x().equals(fixture.x())
                        && scheduled.o().equals(fixture.o()),
                "That game was paired otherwise.");
        require(field.forfeit(fixture).isEmpty(), "One of its players had left.");
        replace(fixture.schedule());
    }

    private void on(GameScored scored) {
        Fixture fixture = unscored(scored.game());
        require(
                fixture.scheduled()
                        || (scored.forfeit() && field.forfeit(fixture).equals(Optional.of(scored.result()))),
                "That game was neither played nor forfeited.");
        replace(fixture.score(scored.result(), scored.forfeit()));
    }

    private void on(TournamentEnded ended) {
        require(ended instanceof TournamentCancelled || before.isBetweenRounds(), "There were games still to play.");
        end = ended;
    }

    private Fixture unscored(GameId game) {
        require(!rounds.isEmpty(), "No round had started.");
        return before.round()
                .fixture(game)
                .filter(fixture -> !fixture.isScored())
                .orElseThrow(() -> new IllegalEvent("The round was not waiting for that game."));
    }

    private void replace(Fixture fixture) {
        rounds.set(rounds.size() - 1, before.round().with(fixture));
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalEvent(otherwise);
        }
    }
}
