package dev.noughts.kernel.tournament;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.tournament.event.Pairing;
import dev.noughts.kernel.tournament.event.Terms;
import dev.noughts.kernel.tournament.event.TournamentEvent.RoundStarted;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A round that has begun. Its fixtures are in the order of board and leg. */
public record Round(
        int number, List<Pairing> pairings, @Nullable PlayerId bye, List<Fixture> fixtures) {

    static Round of(RoundStarted start, Terms terms) {
        List<Fixture> fixtures = new ArrayList<>();
        for (int board = 1; board <= start.pairings().size(); board++) {
            Pairing pairing = start.pairings().get(board - 1);
            for (int leg = 1; leg <= terms.games(); leg++) {
                Pairing seats = (leg == 1) == (terms.first() == Mark.X) ? pairing : pairing.reversed();
                GameId game = GameId.inTournament(start.tournament(), start.round(), board, leg);
                fixtures.add(new Fixture(game, board, leg, seats.opener(), seats.other(), false, null, false));
            }
        }
        return new Round(start.round(), start.pairings(), start.bye(), List.copyOf(fixtures));
    }

    public boolean isOver() {
        return fixtures.stream().allMatch(Fixture::isScored);
    }

    public Optional<Fixture> fixture(GameId game) {
        return fixtures.stream().filter(fixture -> fixture.game().equals(game)).findFirst();
    }

    /** Whether it is this game's turn: a second game waits for the first. */
    public boolean isDue(Fixture fixture) {
        return !fixture.scheduled()
                && !fixture.isScored()
                && (fixture.leg() == 1 || fixtures.get(placeOf(fixture) - 1).isScored());
    }

    Round with(Fixture changed) {
        List<Fixture> next = new ArrayList<>(fixtures);
        next.set(placeOf(changed), changed);
        return new Round(number, pairings, bye, Collections.unmodifiableList(next));
    }

    private int placeOf(Fixture fixture) {
        return (fixture.board() - 1) * (fixtures.size() / pairings.size()) + fixture.leg() - 1;
    }
}
