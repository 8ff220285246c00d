package dev.noughts.command.tournament;

import static dev.noughts.kernel.tournament.event.Terms.Format.SWISS;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.command.tournament.PaperTournament.Results;
import dev.noughts.command.tournament.SwissSheet.Flaws;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.tournament.Round;
import dev.noughts.kernel.tournament.TournamentState;
import dev.noughts.kernel.tournament.event.Pairing;
import dev.noughts.kernel.tournament.event.Terms;
import dev.noughts.kernel.tournament.event.TournamentEvent;
import dev.noughts.kernel.tournament.event.TournamentEvent.RoundStarted;
import dev.noughts.kernel.tournament.event.TournamentEvent.TournamentFinished;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SwissPairingTest {
    private static final List<Results> KINDS = List.of(Results.values());
    private static final int FEW_ENOUGH_TO_TRY_ALL = 10;
    private static final int FEW_ENOUGH_TO_TRY_ALL_ROUNDS = 8;

    static IntStream sizes() {
        return IntStream.rangeClosed(2, 64);
    }

    @ParameterizedTest
    @MethodSource("sizes")
    void theUsualRoundsKeepEveryRuleAndFirstMovesWithinTwo(int players) {
        Random random = new Random(players);
        // Odd and even fields both get every kind.
        Results results = KINDS.get(players / 2 % KINDS.size());
        SwissSheet end =
                new SwissSheet(check(play(players, null, 1, results, random.nextInt(players / 4 + 1), random)));

        assertThat(end.players).allMatch(player -> Math.abs(end.balance(player)) <= 2);
    }

    /** Small fields are played many times, since it is there that pairings run out. */
    @ParameterizedTest
    @MethodSource("sizes")
    void anyNumberOfRoundsGamesAndLeaversKeepsTheRules(int players) {
        Random random = new Random(players);
        for (int run = 0; run < (players <= FEW_ENOUGH_TO_TRY_ALL ? 30 : 1); run++) {
            int rounds = 1 + random.nextInt(mostRounds(players));
            Results results = KINDS.get(random.nextInt(KINDS.size()));
            check(play(players, rounds, 1 + random.nextInt(2), results, random.nextInt(players / 2 + 1), random));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 21})
    void ifNobodyLeavesTheMostRoundsAllowedAreAllPlayed(int players) {
        Random random = new Random(players);
        for (Results results : KINDS) {
            assertThat(check(play(players, mostRounds(players), 1, results, 0, random))
                            .rounds())
                    .as("%s", results)
                    .hasSize(mostRounds(players));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {12, 16, 34, 64})
    void whereScoresDoNotDecideEveryoneGetsTheSideTheyAreDue(int players) {
        SwissSheet end = new SwissSheet(check(play(players, 4, 1, Results.ALL_TIES, 0, new Random(players))));

        assertThat(end.players).allMatch(player -> end.balance(player) == 0);
    }

    /** All ties leave the most to choose between. The larger number of rounds needs looking ahead. */
    @ParameterizedTest
    @ValueSource(ints = {9, 16, 63, 64})
    void theSameInputGivesTheSamePairings(int players) {
        assertThat(play(players, 9, 1, Results.ALL_TIES, 2, new Random(players)))
                .isEqualTo(play(players, 9, 1, Results.ALL_TIES, 2, new Random(players)));
    }

    private static List<TournamentEvent> play(
            int players, @Nullable Integer rounds, int games, Results results, int leavers, Random random) {
        PaperTournament paper = new PaperTournament(SWISS, players, rounds, games, random);
        paper.play(results, leavers);
        return paper.log();
    }

    private static int mostRounds(int players) {
        return Math.min(Terms.MOST_ROUNDS, players % 2 == 0 ? players - 1 : players);
    }

    /** Holds each round, and an early finish, against what was known just before. */
    private static TournamentState check(List<TournamentEvent> log) {
        TournamentState state = TournamentState.evolve(null, log.get(0));
        for (TournamentEvent event : log.subList(1, log.size())) {
            TournamentState before = state;
            state = TournamentState.evolve(before, event);
            if (event instanceof RoundStarted) {
                checkRound(before, state.round());
            } else if (event instanceof TournamentFinished
                    && state.rounds().size() < requireNonNull(state.plannedRounds())
                    && state.field().active().size() > 1) {
                SwissSheet sheet = new SwissSheet(before);
                assertThat(sheet.everyPairing(sheet.players).findAny())
                        .as("a pairing that was missed")
                        .isEmpty();
            }
        }
        return state;
    }

    private static void checkRound(TournamentState before, Round round) {
        SwissSheet sheet = new SwissSheet(before);
        List<Pairing> boards = SwissSheet.boards(round);
        int rounds = requireNonNull(before.plannedRounds());

        assertThat(playersOf(boards))
                .as("all who are left, once each")
                .containsExactlyInAnyOrderElementsOf(sheet.players);
        assertThat(boards).as("no second meeting or bye").allMatch(sheet::isNew);
        assertThat(round.pairings())
                .as("whoever has opened less opens")
                .allMatch(board -> sheet.balance(board.opener()) <= sheet.balance(board.other()));
        int later = rounds - round.number();
        if (sheet.players.size() >= 2 * rounds || later == 0) {
            assertThat(groups(boards).flatMap(group -> betterThan(group, sheet)))
                    .as("better than round %d", round.number())
                    .isEmpty();
        } else if (sheet.players.size() <= FEW_ENOUGH_TO_TRY_ALL_ROUNDS) {
            assertThat(betterThan(boards, sheet).toList())
                    .as("what is better than round %d is a dead end", round.number())
                    .noneMatch(better -> sheet.leavesRoom(better, later));
        }
    }

    private static Stream<List<Pairing>> betterThan(List<Pairing> boards, SwissSheet sheet) {
        Flaws flaws = sheet.flaws(boards);
        return sheet.everyPairing(playersOf(boards))
                .filter(other -> sheet.flaws(other).compareTo(flaws) < 0);
    }

    /** The boards to pair again in every way: all of them at once, or else each two. */
    private static Stream<List<Pairing>> groups(List<Pairing> boards) {
        return 2 * boards.size() <= FEW_ENOUGH_TO_TRY_ALL
                ? Stream.of(boards)
                : IntStream.range(0, boards.size())
                        .boxed()
                        .flatMap(n -> boards.stream().limit(n).map(other -> List.of(boards.get(n), other)));
    }

    private static List<PlayerId> playersOf(List<Pairing> boards) {
        return boards.stream()
                .flatMap(board -> Stream.of(board.opener(), board.other()))
                .toList();
    }
}
