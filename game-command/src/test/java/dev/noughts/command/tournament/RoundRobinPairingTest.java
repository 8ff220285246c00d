package dev.noughts.command.tournament;

import static dev.noughts.kernel.tournament.event.Terms.Format.ROUND_ROBIN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.command.tournament.PaperTournament.Results;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.tournament.Fixture;
import dev.noughts.kernel.tournament.Round;
import dev.noughts.kernel.tournament.TournamentState;
import dev.noughts.kernel.tournament.event.Pairing;
import dev.noughts.kernel.tournament.event.TournamentEvent;
import dev.noughts.kernel.tournament.event.TournamentEvent.GameScheduled;
import dev.noughts.kernel.tournament.event.TournamentEvent.PlayerLeft;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RoundRobinPairingTest {
    static IntStream sizes() {
        return IntStream.rangeClosed(2, 64);
    }

    @ParameterizedTest
    @MethodSource("sizes")
    void everyoneMeetsOnceAndOpensHalfOfTheirGames(int players) {
        List<Pairing> games = play(players, 1);
        Map<PlayerId, String> sides = new HashMap<>();
        for (Pairing game : games) {
            sides.merge(game.opener(), "1", String::concat);
            sides.merge(game.other(), "2", String::concat);
        }

        assertThat(games.stream()
                        .map(game -> Set.of(game.opener(), game.other()))
                        .distinct()
                        .count())
                .isEqualTo(games.size())
                .isEqualTo(players * (players - 1) / 2);
        assertThat(sides.values()).allSatisfy(turns -> {
            assertThat(turns.replace("2", "").length()).isBetween((players - 1) / 2, players / 2);
            assertThat(turns).doesNotContain("111", "222");
        });
    }

    @ParameterizedTest
    @MethodSource("sizes")
    void withTwoGamesEveryoneOpensOnceAgainstEveryone(int players) {
        List<Pairing> games = play(players, 2);

        assertThat(Set.copyOf(games)).hasSameSizeAs(games).hasSize(players * (players - 1));
    }

    /** Every game, as who opens it and against whom. A leaver's remain, as forfeits. */
    private static List<Pairing> play(int players, int games) {
        Random random = new Random(100L * players + games);
        PaperTournament paper = new PaperTournament(ROUND_ROBIN, players, null, games, random);
        TournamentState end = paper.play(Results.RANDOM, random.nextInt(players / 2 + 1));

        assertThat(end.rounds())
                .hasSize(players % 2 == 0 ? players - 1 : players)
                .allMatch(Round::isOver);
        assertThat(end.rounds().stream().map(Round::bye).filter(bye -> bye != null))
                .containsExactlyInAnyOrderElementsOf(players % 2 == 0 ? List.of() : end.draw());
        assertNoGameForALeaver(paper.log());
        return end.rounds().stream()
                .flatMap(round -> round.fixtures().stream())
                .map(game -> byOpener(game, end.terms().first()))
                .toList();
    }

    private static Pairing byOpener(Fixture game, Mark first) {
        return first == Mark.X ? new Pairing(game.x(), game.o()) : new Pairing(game.o(), game.x());
    }

    private static void assertNoGameForALeaver(List<TournamentEvent> log) {
        Set<PlayerId> gone = new HashSet<>();
        for (TournamentEvent event : log) {
            if (event instanceof PlayerLeft left) {
                gone.add(left.player());
            } else if (event instanceof GameScheduled game) {
                assertThat(game).matches(it -> !gone.contains(it.x()) && !gone.contains(it.o()), "has no leaver");
            }
        }
    }
}
