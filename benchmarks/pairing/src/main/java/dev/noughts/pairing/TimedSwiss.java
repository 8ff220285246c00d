package dev.noughts.pairing;

import dev.noughts.command.tournament.GraphMatching;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.command.Settings;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.kernel.tournament.Fixture;
import dev.noughts.kernel.tournament.TournamentState;
import dev.noughts.kernel.tournament.command.TournamentCommand.StartTournament;
import dev.noughts.kernel.tournament.event.Score;
import dev.noughts.kernel.tournament.event.Terms;
import dev.noughts.kernel.tournament.event.TournamentEvent;
import dev.noughts.kernel.tournament.event.TournamentEvent.Exit;
import dev.noughts.kernel.tournament.event.TournamentEvent.GameScored;
import dev.noughts.kernel.tournament.event.TournamentEvent.PlayerEntered;
import dev.noughts.kernel.tournament.event.TournamentEvent.PlayerLeft;
import dev.noughts.kernel.tournament.event.TournamentEvent.RoundStarted;
import dev.noughts.kernel.tournament.event.TournamentEvent.TournamentCreated;
import dev.noughts.kernel.tournament.pairing.Matching;
import dev.noughts.kernel.tournament.rules.Rounds;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.UUID;

/** A Swiss of the most rounds allowed, with results made up and no games. */
final class TimedSwiss {
    private static final TournamentId ID = new TournamentId(new UUID(0, 1));
    private static final Instant NOW = Instant.EPOCH;

    private final Matching matching = new GraphMatching();
    private final Random random;
    private TournamentState state;

    enum Results {
        RANDOM,
        ALL_TIES,
        OPENER_WINS,
        STRONGER_WINS
    }

    TimedSwiss(int players, int games, Random random) {
        this.random = random;
        Terms terms = Terms.of(
                "Timed",
                Terms.Format.SWISS,
                Terms.MOST_ROUNDS,
                games,
                Terms.Pace.AUTO,
                new Settings(Rules.CLASSIC, Mark.X, 60));
        state = TournamentState.evolve(null, new TournamentCreated(ID, NOW, terms, null));
        for (int n = 0; n < players; n++) {
            apply(new PlayerEntered(ID, NOW, new PlayerId(new UUID(random.nextLong(), n).toString())));
        }
        apply(Rounds.start(state, new StartTournament(ID, null, null), random, NOW));
    }

    Duration slowestRound(Results results, int leaversPerRound) {
        long slowest = 0;
        for (int round = 1; round <= Terms.MOST_ROUNDS; round++) {
            long start = System.nanoTime();
            TournamentEvent paired = Rounds.whatFollows(state, matching, NOW).get(0);
            slowest = Math.max(slowest, System.nanoTime() - start);
            if (!(paired instanceof RoundStarted)) {
                throw new IllegalStateException("Round " + round + " was not paired.");
            }
            apply(paired);
            play(results);
            for (int n = 0; n < leaversPerRound; n++) {
                List<PlayerId> active = state.field().active();
                apply(new PlayerLeft(ID, NOW, active.get(random.nextInt(active.size())), Exit.WITHDREW));
            }
        }
        return Duration.ofNanos(slowest);
    }

    private void play(Results results) {
        while (!state.round().isOver()) {
            Rounds.whatFollows(state, matching, NOW).forEach(this::apply);
            state.round().fixtures().stream()
                    .filter(game -> game.scheduled() && !game.isScored())
                    .forEach(game -> apply(new GameScored(ID, NOW, game.game(), result(game, results), false)));
        }
    }

    private Score result(Fixture game, Results results) {
        return switch (results) {
            case RANDOM -> List.of(Score.X, Score.O, Score.TIE).get(random.nextInt(3));
            case ALL_TIES -> Score.TIE;
            case OPENER_WINS -> Score.X;
            case STRONGER_WINS -> game.x().value().compareTo(game.o().value()) < 0 ? Score.X : Score.O;
        };
    }

    private void apply(TournamentEvent event) {
        state = TournamentState.evolve(state, event);
    }
}
