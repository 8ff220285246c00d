package dev.noughts.command.tournament;

import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.kernel.tournament.Fixture;
import dev.noughts.kernel.tournament.TournamentState;
import dev.noughts.kernel.tournament.command.TournamentCommand.CreateTournament;
import dev.noughts.kernel.tournament.command.TournamentCommand.LeaveTournament;
import dev.noughts.kernel.tournament.command.TournamentCommand.ScoreGame;
import dev.noughts.kernel.tournament.command.TournamentCommand.StartNextRound;
import dev.noughts.kernel.tournament.command.TournamentCommand.StartTournament;
import dev.noughts.kernel.tournament.event.Score;
import dev.noughts.kernel.tournament.event.Terms;
import dev.noughts.kernel.tournament.event.Terms.Format;
import dev.noughts.kernel.tournament.event.Terms.Pace;
import dev.noughts.kernel.tournament.event.TournamentEvent;
import dev.noughts.kernel.tournament.pairing.Matching;
import dev.noughts.kernel.tournament.rules.Entries;
import dev.noughts.kernel.tournament.rules.Rounds;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A tournament run by the kernel's rules and the real matching, with results made up and no games. */
final class PaperTournament {
    static final Matching MATCHING = new GraphMatching();
    private static final TournamentId ID = new TournamentId(new UUID(0, 1));
    private static final Instant NOW = Instant.EPOCH;

    private @Nullable TournamentState state;

    /** Starts it. Its pace is manual, so that a test can look at it before each later round. */
    PaperTournament(Format format, int players, @Nullable Integer rounds, int games, Random random) {
        Mark first = random.nextBoolean() ? Mark.X : Mark.O;
        Terms terms = new Terms("Paper", format, rounds, games, Pace.MANUAL, new Size(3, 3, 3), first, 60);
        List<PlayerId> entrants =
                IntStream.range(0, players).mapToObj(n -> new PlayerId("p" + n)).toList();
        apply(Entries.create(new CreateTournament(ID, null, terms, entrants), NOW));
        apply(List.of(Rounds.start(state(), new StartTournament(ID, null, null), random, NOW)));
    }

    TournamentState state() {
        return requireNonNull(state);
    }

    List<Fixture> openGames() {
        return state().round().fixtures().stream()
                .filter(fixture -> fixture.scheduled() && !fixture.isScored())
                .toList();
    }

    void score(Fixture game, Score result) {
        boolean forfeit = state().field().hasLeft(game.x()) || state().field().hasLeft(game.o());
        Score score = !forfeit ? result : state().field().hasLeft(game.x()) ? Score.O : Score.X;
        apply(List.of(Rounds.score(state(), new ScoreGame(ID, game.game(), score, forfeit), NOW)));
    }

    void withdraw(PlayerId player) {
        apply(List.of(Entries.withdraw(state(), new LeaveTournament(ID, player, null), NOW)));
    }

    void next() {
        apply(List.of(Rounds.next(state(), new StartNextRound(ID, null, null), MATCHING, NOW)));
    }

    private void apply(List<TournamentEvent> events) {
        for (var due = events; !due.isEmpty(); due = Rounds.whatFollows(state(), MATCHING, NOW)) {
            due.forEach(event -> state = TournamentState.evolve(state, event));
        }
    }
}
