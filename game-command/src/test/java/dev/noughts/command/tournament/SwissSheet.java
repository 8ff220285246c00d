package dev.noughts.command.tournament;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.tournament.Fixture;
import dev.noughts.kernel.tournament.Round;
import dev.noughts.kernel.tournament.TournamentState;
import dev.noughts.kernel.tournament.event.Pairing;
import dev.noughts.kernel.tournament.event.Score;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What an arbiter would note of a Swiss between two rounds. It shares no code with the pairing, and tries everything. */
final class SwissSheet {
    /** With an odd number, whoever meets this player has the bye. So a second bye is a second meeting. */
    static final PlayerId BYE = new PlayerId("bye");

    final List<PlayerId> players;
    private final Map<PlayerId, Integer> halfPoints = new HashMap<>();
    private final Map<PlayerId, Integer> balances = new HashMap<>();
    private final Set<Pairing> met = new HashSet<>();

    /** What is wrong with some boards, the gravest first. */
    record Flaws(int pastTheLimit, int scoreOfBye, int squaredGaps) implements Comparable<Flaws> {
        @Override
        public int compareTo(Flaws other) {
            return Comparator.comparingInt(Flaws::pastTheLimit)
                    .thenComparingInt(Flaws::scoreOfBye)
                    .thenComparingInt(Flaws::squaredGaps)
                    .compare(this, other);
        }
    }

    SwissSheet(TournamentState state) {
        players = new ArrayList<>(state.field().active());
        if (players.size() % 2 == 1) {
            players.add(BYE);
        }
        int games = state.terms().games();
        for (Round round : state.rounds()) {
            met.addAll(boards(round));
            for (Pairing pairing : games == 1 ? round.pairings() : List.<Pairing>of()) {
                balances.merge(pairing.opener(), 1, Integer::sum);
                balances.merge(pairing.other(), -1, Integer::sum);
            }
            for (Fixture game : round.fixtures()) {
                int tie = game.result() == Score.TIE ? 1 : 0;
                halfPoints.merge(game.x(), game.result() == Score.X ? 2 : tie, Integer::sum);
                halfPoints.merge(game.o(), game.result() == Score.O ? 2 : tie, Integer::sum);
            }
            if (round.bye() != null) {
                halfPoints.merge(round.bye(), 2 * games, Integer::sum);
            }
        }
    }

    static List<Pairing> boards(Round round) {
        return Stream.concat(
                        round.pairings().stream(),
                        Stream.ofNullable(round.bye()).map(player -> new Pairing(player, BYE)))
                .toList();
    }

    boolean isNew(Pairing board) {
        return !met.contains(board) && !met.contains(board.reversed());
    }

    /** How many more games they have opened than not. */
    int balance(PlayerId player) {
        return balances.getOrDefault(player, 0);
    }

    Flaws flaws(List<Pairing> boards) {
        int pastTheLimit = 0;
        int scoreOfBye = 0;
        int squaredGaps = 0;
        for (Pairing board : boards) {
            int one = halfPoints.getOrDefault(board.opener(), 0);
            int other = halfPoints.getOrDefault(board.other(), 0);
            if (board.opener().equals(BYE) || board.other().equals(BYE)) {
                scoreOfBye = one + other;
            } else {
                squaredGaps += (one - other) * (one - other);
                int less = Math.min(balance(board.opener()), balance(board.other()));
                int more = Math.max(balance(board.opener()), balance(board.other()));
                pastTheLimit += less >= 2 || more <= -2 ? 1 : 0;
            }
        }
        return new Flaws(pastTheLimit, scoreOfBye, squaredGaps);
    }

    /** Whether so many more rounds could follow these boards. */
    boolean leavesRoom(List<Pairing> boards, int rounds) {
        met.addAll(boards);
        boolean room =
                rounds == 0 || everyPairing(players).toList().stream().anyMatch(next -> leavesRoom(next, rounds - 1));
        boards.forEach(met::remove);
        return room;
    }

    /** Every way to pair these players that repeats no meeting. */
    Stream<List<Pairing>> everyPairing(List<PlayerId> some) {
        if (some.isEmpty()) {
            return Stream.of(List.of());
        }
        return some.stream()
                .skip(1)
                .map(other -> new Pairing(some.get(0), other))
                .filter(this::isNew)
                .flatMap(board -> everyPairing(some.stream()
                                .skip(1)
                                .filter(player -> !player.equals(board.other()))
                                .toList())
                        .map(rest ->
                                Stream.concat(Stream.of(board), rest.stream()).toList()));
    }
}
