package dev.noughts.kernel.tournament.rules;

import static dev.noughts.kernel.tournament.rules.Cup.ADA;
import static dev.noughts.kernel.tournament.rules.Cup.BOB;
import static dev.noughts.kernel.tournament.rules.Cup.EVE;
import static dev.noughts.kernel.tournament.rules.Cup.ID;
import static dev.noughts.kernel.tournament.rules.Cup.NOW;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.noughts.kernel.event.IllegalEvent;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.tournament.TournamentState;
import dev.noughts.kernel.tournament.event.Pairing;
import dev.noughts.kernel.tournament.event.Score;
import dev.noughts.kernel.tournament.event.TournamentEvent;
import dev.noughts.kernel.tournament.event.TournamentEvent.Exit;
import dev.noughts.kernel.tournament.event.TournamentEvent.GameScheduled;
import dev.noughts.kernel.tournament.event.TournamentEvent.GameScored;
import dev.noughts.kernel.tournament.event.TournamentEvent.PlayerEntered;
import dev.noughts.kernel.tournament.event.TournamentEvent.PlayerLeft;
import dev.noughts.kernel.tournament.event.TournamentEvent.RoundStarted;
import dev.noughts.kernel.tournament.event.TournamentEvent.TournamentFinished;
import dev.noughts.kernel.tournament.event.TournamentEvent.TournamentStarted;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class TournamentFoldTest {
    static Stream<Arguments> illegal() {
        TournamentState open = Cup.open(2).state();
        TournamentState drawn = TournamentState.evolve(open, new TournamentStarted(ID, NOW, 1, List.of(ADA, BOB)));
        TournamentState paired = TournamentState.evolve(drawn, round(1, ADA, BOB));
        TournamentState withoutBob = TournamentState.evolve(paired, new PlayerLeft(ID, NOW, BOB, Exit.WITHDREW));
        GameId game = GameId.inTournament(ID, 1, 1, 1);
        GameScheduled scheduled = new GameScheduled(ID, NOW, game, 1, ADA, BOB);
        return Stream.of(
                Arguments.of(null, scheduled, "begins with"),
                Arguments.of(open, open.created(), "existed already"),
                Arguments.of(open, new PlayerEntered(ID, NOW, ADA), "entered already"),
                Arguments.of(open, new PlayerLeft(ID, NOW, EVE, Exit.REMOVED), "not in the tournament"),
                Arguments.of(open, new TournamentStarted(ID, NOW, 1, List.of(ADA, ADA)), "each entrant once"),
                Arguments.of(open, scheduled, "No round"),
                Arguments.of(drawn, new PlayerEntered(ID, NOW, EVE), "had started"),
                Arguments.of(drawn, round(2, ADA, BOB), "not the next round"),
                Arguments.of(drawn, round(1, ADA, EVE), "pairs entrants"),
                Arguments.of(paired, round(2, ADA, BOB), "not the time"),
                Arguments.of(paired, new GameScheduled(ID, NOW, game, 1, BOB, ADA), "paired otherwise"),
                Arguments.of(paired, new GameScored(ID, NOW, game, Score.X, true), "neither played nor forfeited"),
                Arguments.of(paired, new TournamentFinished(ID, NOW), "still to play"),
                Arguments.of(TournamentState.evolve(paired, scheduled), scheduled, "not that game's turn"),
                Arguments.of(withoutBob, scheduled, "had left"),
                Arguments.of(withoutBob, new GameScored(ID, NOW, game, Score.O, true), "neither played nor forfeited"),
                Arguments.of(Cup.open(2).start().play().state(), scheduled, "already over"));
    }

    @ParameterizedTest(name = "{2}")
    @MethodSource("illegal")
    void itRefusesWhatTheRulesCouldNotHaveProduced(TournamentState state, TournamentEvent event, String why) {
        assertThatThrownBy(() -> TournamentState.evolve(state, event))
                .isInstanceOf(IllegalEvent.class)
                .hasMessageContaining(why);
    }

    private static RoundStarted round(int number, PlayerId opener, PlayerId other) {
        return new RoundStarted(ID, NOW, number, List.of(new Pairing(opener, other)), null);
    }
}
