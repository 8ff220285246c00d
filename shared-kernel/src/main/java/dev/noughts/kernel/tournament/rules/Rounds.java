package dev.noughts.kernel.tournament.rules;

import static dev.noughts.kernel.refusal.RefusalCode.GAME_OVER;
import static dev.noughts.kernel.refusal.RefusalCode.ROUND_NOT_OVER;
import static dev.noughts.kernel.refusal.RefusalCode.TOO_FEW_PLAYERS;
import static dev.noughts.kernel.refusal.RefusalCode.TOURNAMENT_NOT_STARTED;
import static dev.noughts.kernel.refusal.RefusalCode.TOURNAMENT_STARTED;
import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.tournament.Fixture;
import dev.noughts.kernel.tournament.Round;
import dev.noughts.kernel.tournament.TournamentState;
import dev.noughts.kernel.tournament.TournamentStatus;
import dev.noughts.kernel.tournament.command.TournamentCommand.ScoreGame;
import dev.noughts.kernel.tournament.command.TournamentCommand.StartNextRound;
import dev.noughts.kernel.tournament.command.TournamentCommand.StartTournament;
import dev.noughts.kernel.tournament.event.Terms;
import dev.noughts.kernel.tournament.event.TournamentEvent;
import dev.noughts.kernel.tournament.event.TournamentEvent.GameScheduled;
import dev.noughts.kernel.tournament.event.TournamentEvent.GameScored;
import dev.noughts.kernel.tournament.event.TournamentEvent.RoundStarted;
import dev.noughts.kernel.tournament.event.TournamentEvent.TournamentFinished;
import dev.noughts.kernel.tournament.event.TournamentEvent.TournamentStarted;
import dev.noughts.kernel.tournament.pairing.Matching;
import dev.noughts.kernel.tournament.pairing.RoundPlan;
import dev.noughts.kernel.tournament.pairing.RoundRobin;
import dev.noughts.kernel.tournament.pairing.Swiss;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** How a tournament goes from its start, through its rounds, to its finish. */
public final class Rounds {
    private Rounds() {}

    public static TournamentStarted start(TournamentState state, StartTournament command, Random random, Instant now) {
        TournamentChecks.organises(state, command.by());
        TournamentChecks.goesOn(state, command.expectedVersion());
        if (state.status() != TournamentStatus.OPEN) {
            throw TOURNAMENT_STARTED.because("This tournament has started already.");
        }
        var draw = new ArrayList<>(state.field().entrants());
        Collections.shuffle(draw, random);
        return new TournamentStarted(state.id(), now, count(state.terms(), draw.size()), List.copyOf(draw));
    }

    public static TournamentEvent next(TournamentState state, StartNextRound command, Matching matching, Instant now) {
        TournamentChecks.organises(state, command.by());
        TournamentChecks.goesOn(state, command.expectedVersion());
        requireStarted(state);
        if (!state.isBetweenRounds()) {
            throw ROUND_NOT_OVER.because("Round " + state.round().number() + " still has games to finish."
                    + (state.terms().pace() == Terms.Pace.AUTO ? " The next then starts by itself." : ""));
        }
        return nextRound(state, matching, now);
    }

    public static GameScored score(TournamentState state, ScoreGame command, Instant now) {
        TournamentChecks.goesOn(state, null);
        requireStarted(state);
        if (state.round()
                .fixture(command.game())
                .filter(fixture -> fixture.scheduled() && !fixture.isScored())
                .isEmpty()) {
            throw GAME_OVER.because("The tournament is not waiting for that game.");
        }
        return new GameScored(state.id(), now, command.game(), command.result(), command.forfeit());
    }

    /** What happens next without being asked for. After any command, this is applied until it gives nothing. */
    public static List<TournamentEvent> whatFollows(TournamentState state, Matching matching, Instant now) {
        if (state.status() != TournamentStatus.PLAYING) {
            return List.of();
        }
        if (state.isBetweenRounds()) {
            return waitsForOrganiser(state) ? List.of() : List.of(nextRound(state, matching, now));
        }
        Round round = state.round();
        return round.fixtures().stream()
                .filter(round::isDue)
                .map(fixture -> call(state, fixture, now))
                .toList();
    }

    /** How many rounds these players get. */
    static int count(Terms terms, int players) {
        if (players < 2) {
            throw TOO_FEW_PLAYERS.because("A tournament needs at least 2 players, and this one has " + players + ".");
        }
        int untilAllHaveMet = RoundRobin.rounds(players);
        if (terms.format() == Terms.Format.ROUND_ROBIN) {
            return untilAllHaveMet;
        }
        Integer rounds = terms.rounds();
        if (rounds == null) {
            // Enough to leave one player who has won every round: the logarithm, rounded up.
            return Integer.SIZE - Integer.numberOfLeadingZeros(players - 1);
        }
        if (rounds > untilAllHaveMet) {
            throw TOO_FEW_PLAYERS.because(players + " players can play at most " + untilAllHaveMet
                    + (untilAllHaveMet == 1 ? " round" : " rounds") + " without meeting twice, not " + rounds
                    + ". Enter more players, or make a tournament with fewer rounds.");
        }
        return rounds;
    }

    private static boolean waitsForOrganiser(TournamentState state) {
        return state.terms().pace() == Terms.Pace.MANUAL
                && !state.rounds().isEmpty()
                && hasRoundsLeft(state)
                && state.field().active().size() > 1;
    }

    static boolean hasRoundsLeft(TournamentState state) {
        return state.rounds().size() < requireNonNull(state.plannedRounds());
    }

    private static TournamentEvent nextRound(TournamentState state, Matching matching, Instant now) {
        int number = state.rounds().size() + 1;
        Optional<RoundPlan> plan = Optional.empty();
        if (hasRoundsLeft(state)) {
            plan = switch (state.terms().format()) {
                case ROUND_ROBIN -> Optional.of(RoundRobin.pair(state.draw(), number));
                case SWISS -> Swiss.pair(state, matching);
            };
        }
        return plan.<TournamentEvent>map(
                        round -> new RoundStarted(state.id(), now, number, round.pairings(), round.bye()))
                .orElseGet(() -> new TournamentFinished(state.id(), now));
    }

    private static TournamentEvent call(TournamentState state, Fixture fixture, Instant now) {
        return state.field()
                .forfeit(fixture)
                .<TournamentEvent>map(result -> new GameScored(state.id(), now, fixture.game(), result, true))
                .orElseGet(() -> new GameScheduled(
                        state.id(), now, fixture.game(), state.round().number(), fixture.x(), fixture.o()));
    }

    private static void requireStarted(TournamentState state) {
        if (state.status() == TournamentStatus.OPEN) {
            throw TOURNAMENT_NOT_STARTED.because("This tournament has not started yet. Start it first.");
        }
    }
}
