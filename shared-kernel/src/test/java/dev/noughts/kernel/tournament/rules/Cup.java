package dev.noughts.kernel.tournament.rules;

import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.command.Settings;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.kernel.refusal.RefusalCode;
import dev.noughts.kernel.tournament.Fixture;
import dev.noughts.kernel.tournament.TournamentState;
import dev.noughts.kernel.tournament.command.TournamentCommand.CreateTournament;
import dev.noughts.kernel.tournament.command.TournamentCommand.JoinTournament;
import dev.noughts.kernel.tournament.command.TournamentCommand.LeaveTournament;
import dev.noughts.kernel.tournament.command.TournamentCommand.ScoreGame;
import dev.noughts.kernel.tournament.command.TournamentCommand.StartNextRound;
import dev.noughts.kernel.tournament.command.TournamentCommand.StartTournament;
import dev.noughts.kernel.tournament.event.Score;
import dev.noughts.kernel.tournament.event.Terms;
import dev.noughts.kernel.tournament.event.TournamentEvent;
import dev.noughts.kernel.tournament.pairing.Matching;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A round-robin for the tests of the rules. Ada organises it, and is its first entrant. */
record Cup(TournamentState state) {
    static final TournamentId ID = new TournamentId(new UUID(0, 1));
    static final Instant NOW = Instant.EPOCH;
    static final PlayerId ADA = player(0);
    static final PlayerId BOB = player(1);
    static final PlayerId EVE = new PlayerId("eve");

    private static final Matching UNUSED = (points, edges) -> Optional.empty();

    static Terms terms(Terms.Format format, @Nullable Integer rounds, int games, Terms.Pace pace) {
        return Terms.of("Cup", format, rounds, games, pace, new Settings(Rules.CLASSIC, Mark.X, 60));
    }

    static Cup open(int players) {
        return open(players, 1, Terms.Pace.AUTO);
    }

    static Cup open(int players, int games, Terms.Pace pace) {
        List<PlayerId> entrants =
                IntStream.range(0, players).mapToObj(Cup::player).toList();
        return create(ADA, terms(Terms.Format.ROUND_ROBIN, null, games, pace), entrants);
    }

    static Cup create(@Nullable PlayerId organiser, Terms terms, List<PlayerId> entrants) {
        List<TournamentEvent> events = Entries.create(new CreateTournament(ID, organiser, terms, entrants), NOW);
        return new Cup(TournamentState.evolve(null, events.get(0))).after(events.subList(1, events.size()));
    }

    static void assertRefused(RefusalCode code, Runnable decision) {
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(decision::run)
                .extracting(Refusal::code)
                .isEqualTo(code);
    }

    Cup join(PlayerId player) {
        return after(Entries.join(state, new JoinTournament(ID, player, null), NOW));
    }

    Cup withdraw(PlayerId player) {
        return after(Entries.withdraw(state, new LeaveTournament(ID, player, null), NOW));
    }

    Cup start() {
        return after(Rounds.start(state, new StartTournament(ID, ADA, null), new Random(1), NOW));
    }

    Cup next() {
        return after(Rounds.next(state, new StartNextRound(ID, ADA, null), UNUSED, NOW));
    }

    Cup score(Fixture fixture, Score result) {
        return after(Rounds.score(state, new ScoreGame(ID, fixture.game(), result, false), NOW));
    }

    /** Ties the games that are under way. */
    Cup play() {
        Cup cup = this;
        for (Fixture fixture : underWay()) {
            cup = cup.score(fixture, Score.TIE);
        }
        return cup;
    }

    List<Fixture> underWay() {
        return state.round().fixtures().stream()
                .filter(fixture -> fixture.scheduled() && !fixture.isScored())
                .toList();
    }

    Cup after(TournamentEvent event) {
        return after(List.of(event));
    }

    private Cup after(List<TournamentEvent> events) {
        TournamentState next = state;
        for (TournamentEvent event : events) {
            next = TournamentState.evolve(next, event);
        }
        return events.isEmpty() ? this : new Cup(next).after(Rounds.whatFollows(next, UNUSED, NOW));
    }

    private static PlayerId player(int number) {
        return new PlayerId("p" + number);
    }
}
