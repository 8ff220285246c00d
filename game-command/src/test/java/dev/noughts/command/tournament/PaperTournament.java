package dev.noughts.command.tournament;

import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.command.Settings;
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
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A tournament run by the kernel's rules and the real matching, with results made up and no games. */
final class PaperTournament {
    private static final Matching MATCHING = new GraphMatching();
    private static final TournamentId ID = new TournamentId(new UUID(0, 1));
    private static final Instant NOW = Instant.EPOCH;

    private final Random random;
    private final List<TournamentEvent> log = new ArrayList<>();
    private @Nullable TournamentState state;

    enum Results {
        RANDOM,
        ALL_TIES,
        X_WINS,
        STRONGER_WINS
    }

    /** Starts it. Its pace is manual, so that players can leave between rounds. */
    PaperTournament(Format format, int players, @Nullable Integer rounds, int games, Random random) {
        this.random = random;
        Mark first = random.nextBoolean() ? Mark.X : Mark.O;
        Terms terms = Terms.of("Paper", format, rounds, games, Pace.MANUAL, new Settings(Rules.CLASSIC, first, 60));
        List<PlayerId> entrants =
                IntStream.range(0, players).mapToObj(n -> new PlayerId("p" + n)).toList();
        apply(Entries.create(new CreateTournament(ID, null, terms, entrants), NOW));
        apply(List.of(Rounds.start(state(), new StartTournament(ID, null, null), random, NOW)));
    }

    private TournamentState state() {
        return requireNonNull(state);
    }

    List<TournamentEvent> log() {
        return log;
    }

    /** Plays to the end. Up to so many leave, some of them during a round and some between two. */
    TournamentState play(Results results, int leavers) {
        List<Integer> exits = random.ints(leavers, 1, requireNonNull(state().plannedRounds()) + 1)
                .boxed()
                .toList();
        while (!state().isOver()) {
            int leaving = Collections.frequency(exits, state().rounds().size());
            int during = random.nextInt(leaving + 1);
            withdraw(during);
            while (!state().round().isOver()) {
                state().round().fixtures().stream()
                        .filter(game -> game.scheduled() && !game.isScored())
                        .forEach(game -> score(game, results));
            }
            withdraw(leaving - during);
            if (!state().isOver()) {
                apply(List.of(Rounds.next(state(), new StartNextRound(ID, null, null), MATCHING, NOW)));
            }
        }
        return state();
    }

    private void score(Fixture game, Results results) {
        Optional<Score> forfeit = state().field().forfeit(game);
        Score score = forfeit.orElseGet(() -> switch (results) {
            case RANDOM ->
                List.of(Score.X, Score.O, Score.X, Score.O, Score.TIE, Score.ABORTED)
                        .get(random.nextInt(6));
            case ALL_TIES -> Score.TIE;
            case X_WINS -> Score.X;
            case STRONGER_WINS -> game.x().toString().compareTo(game.o().toString()) < 0 ? Score.X : Score.O;
        });
        apply(List.of(Rounds.score(state(), new ScoreGame(ID, game.game(), score, forfeit.isPresent()), NOW)));
    }

    private void withdraw(int players) {
        for (int n = 0; n < players && !state().isOver(); n++) {
            List<PlayerId> active = state().field().active();
            PlayerId player = active.get(random.nextInt(active.size()));
            apply(List.of(Entries.withdraw(state(), new LeaveTournament(ID, player, null), NOW)));
        }
    }

    private void apply(List<TournamentEvent> events) {
        for (var due = events; !due.isEmpty(); due = Rounds.whatFollows(state(), MATCHING, NOW)) {
            log.addAll(due);
            due.forEach(event -> state = TournamentState.evolve(state, event));
        }
    }
}
