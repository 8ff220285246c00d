package dev.noughts.kernel.tournament;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.command.Settings;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.kernel.tournament.event.Pairing;
import dev.noughts.kernel.tournament.event.Score;
import dev.noughts.kernel.tournament.event.Terms;
import dev.noughts.kernel.tournament.event.TournamentEvent;
import dev.noughts.kernel.tournament.event.TournamentEvent.Exit;
import dev.noughts.kernel.tournament.event.TournamentEvent.GameScored;
import dev.noughts.kernel.tournament.event.TournamentEvent.PlayerEntered;
import dev.noughts.kernel.tournament.event.TournamentEvent.PlayerLeft;
import dev.noughts.kernel.tournament.event.TournamentEvent.RoundStarted;
import dev.noughts.kernel.tournament.event.TournamentEvent.TournamentCreated;
import dev.noughts.kernel.tournament.event.TournamentEvent.TournamentStarted;
import dev.noughts.kernel.tournament.rules.Rounds;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * A tournament of three rounds, written down. "A 1= B" gives a sign for each of A's games against B: 1 won, 0 lost, = tied,
 * a aborted, f A left during it, and - left to the rules, as a player had gone. A name alone has the bye.
 */
final class Scorecard {
    private static final TournamentId ID = new TournamentId(new UUID(0, 1));
    private static final Instant NOW = Instant.EPOCH;

    private TournamentState state;

    Scorecard(Terms.Format format, int games, String... names) {
        Terms terms = Terms.of("Card", format, null, games, Terms.Pace.MANUAL, new Settings(Rules.CLASSIC, Mark.X, 60));
        List<PlayerId> players = Stream.of(names).map(PlayerId::new).toList();
        state = TournamentState.evolve(null, new TournamentCreated(ID, NOW, terms, null));
        players.forEach(player -> apply(new PlayerEntered(ID, NOW, player)));
        apply(new TournamentStarted(ID, NOW, 3, players));
    }

    static GameId game(int round, int board) {
        return GameId.inTournament(ID, round, board, 1);
    }

    Scorecard round(String... lines) {
        List<List<String>> boards = Stream.of(lines)
                .map(line -> List.of(line.split(" ")))
                .filter(words -> words.size() > 1)
                .toList();
        List<Pairing> pairings = boards.stream()
                .map(words -> new Pairing(new PlayerId(words.get(0)), new PlayerId(words.get(2))))
                .toList();
        PlayerId bye = lines.length > boards.size() ? new PlayerId(lines[boards.size()]) : null;
        apply(new RoundStarted(ID, NOW, state.rounds().size() + 1, pairings, bye));
        for (Fixture game : state.round().fixtures()) {
            if (!state.round().isOver()) {
                Rounds.whatFollows(state, (points, edges) -> Optional.empty(), NOW)
                        .forEach(this::apply);
            }
            char sign = boards.get(game.board() - 1).get(1).charAt(game.leg() - 1);
            if (sign != '-') {
                play(game, pairings.get(game.board() - 1).opener(), sign);
            }
        }
        return this;
    }

    List<Placing> table(GameId... voided) {
        return Placings.of(state, Set.of(voided));
    }

    private void play(Fixture game, PlayerId player, char sign) {
        if (sign == 'f') {
            apply(new PlayerLeft(ID, NOW, player, Exit.WITHDREW));
        }
        Score result = switch (sign) {
            case '=' -> Score.TIE;
            case 'a' -> Score.ABORTED;
            default -> (sign == '1') == game.x().equals(player) ? Score.X : Score.O;
        };
        apply(new GameScored(ID, NOW, game.game(), result, sign == 'f'));
    }

    private void apply(TournamentEvent event) {
        state = TournamentState.evolve(state, event);
    }
}
